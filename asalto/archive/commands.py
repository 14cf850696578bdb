"""`asalto export` and `asalto import`, once Django is loaded. Each raises a Refusal that names the cause."""

from pathlib import Path

from django.conf import settings

from accounts.models import User
from accounts.refusals import Invalid
from asalto.archive.container import LARGE, USUAL
from asalto.archive.exporting import export_whole
from asalto.archive.importing import import_campaign
from asalto.whole_files import written_whole
from campaign.operators import campaign_named


def export_to(campaign_id: str, path: Path) -> None:
    campaign = campaign_named(campaign_id)
    with written_whole(path) as file:
        export_whole(campaign, file)


def import_from(path: Path, username: str | None, *, large: bool) -> dict[str, str]:
    user = User.objects.filter(username__iexact=username).first() if username else None
    if username is not None and user is None:
        message = f"No account is named {username!r}. Leave out --gm to get a link for the GM's seat."
        raise Invalid("unknown_user", message)
    try:
        with path.open("rb") as file:
            gm = import_campaign(file, user, LARGE if large else USUAL)
    except OSError as error:
        raise Invalid("bad_path", f"Cannot import {path}: {error.strerror or error}.") from None
    link = {} if user else {"invitation": settings.EMAIL_LINKS_URL + gm.invitation.get_absolute_url()}
    return {"campaign": str(gm.campaign_id), **link}
