from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from campaign.models import Member
from campaign.spreadsheets.listing import sheets_for
from campaign.spreadsheets.writing import FORMATS


def download(reader: Member, extension: str, *, blank: bool) -> HttpResponse:
    write, content_type = FORMATS[extension]
    contents = write(reader.campaign.ruleset, [] if blank else sheets_for(reader))
    name = slugify(f"{_('Characters')} {reader.campaign.system if blank else reader.campaign.name}")
    saving = content_disposition_header(True, f"{name}.{extension}")
    return HttpResponse(contents, content_type, headers={"Content-Disposition": saving})
