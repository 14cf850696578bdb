from contextlib import ExitStack
from tempfile import TemporaryFile

from django.http import FileResponse
from django.utils.text import slugify

from asalto.archive.exporting import export_for
from campaign.models import Member


def download(gm: Member) -> FileResponse:
    with ExitStack() as unless_sent:
        file = unless_sent.enter_context(TemporaryFile())
        export_for(gm, file)
        file.seek(0)
        unless_sent.pop_all()
    name = f"{slugify(gm.campaign.name) or 'campaign'}.asalto.zip"
    return FileResponse(file, as_attachment=True, filename=name, content_type="application/zip")
