from pathlib import PurePath
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.refusals import Invalid
from campaign.access import member_of
from campaign.actions.guards import require_control
from campaign.models import Character, Member, Picture
from campaign.views.pages import character_page, refusal_as_message
from story.actions.pictures import set_portrait, upload_picture
from story.forms.prose import bytes_of
from story.gallery import visible_pictures
from story.pictures import PORTRAIT_SIDE

TYPES = {".jpeg": "image/jpeg", ".jpg": "image/jpeg", ".png": "image/png", ".gif": "image/gif"}
# What a key names never changes. The session adds `Vary: Cookie`, so a browser's next user must ask again.
CACHING = "private, max-age=86400"


@require_safe
@login_required
def picture(request: HttpRequest, campaign_id: UUID, key: str) -> HttpResponse:
    return picture_response(visible_pictures(member_of(request.user, campaign_id)).filter(key=key).first())


def picture_response(found: Picture | None) -> HttpResponse:
    if found is None:
        raise Http404
    try:
        with found.file.open() as file:
            data = file.read()
    except FileNotFoundError:
        raise Http404 from None
    return HttpResponse(
        data,
        content_type=TYPES.get(PurePath(str(found.file.name)).suffix, "image/webp"),
        headers={"Cache-Control": CACHING, "X-Content-Type-Options": "nosniff"},
    )


@require_POST
@character_page
def portrait(request: HttpRequest, reader: Member, character: Character) -> HttpResponse:
    require_control(reader, character)
    with refusal_as_message(request):
        if "remove" in request.POST:
            set_portrait(reader, character, None)
        elif file := request.FILES.get("file"):
            set_portrait(reader, character, upload_picture(reader, bytes_of(file), PORTRAIT_SIDE))
        else:
            raise Invalid("no_picture", _("Choose a picture first."))
    return redirect(character)
