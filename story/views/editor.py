"""What the editor asks of the server: by script, or else through the form that holds it."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.refusals import Invalid, Refusal
from accounts.resending import View
from campaign.access import member_of
from campaign.models import Member
from story.actions.pictures import upload_picture
from story.forms.prose import PortraitField, ProseField, bytes_of
from story.models.writings import LONGEST_TEXT
from story.pasting import from_clipboard


def still_writing(request: HttpRequest, form: forms.BaseForm) -> bool:
    """Takes in the form's pictures, and says if only a preview was asked for. Call it before validating."""
    if not form.is_bound:
        return False
    form.data = typed = request.POST.copy()
    refusals = {}
    for name, field in form.fields.items():
        if isinstance(field, ProseField | PortraitField) and (upload := request.FILES.get(f"{name}_file")):
            try:
                typed[name] = field.with_upload(typed.get(name, ""), upload)
            except Refusal as refusal:
                refusals[name] = refusal.message
    for name, message in refusals.items():
        form.add_error(name, message)
    for name, field in form.fields.items():
        if isinstance(field, ProseField):
            field.widget.attrs["data-sent"] = True
            if "preview" in typed and name not in form.errors:
                field.widget.preview = field.preview(typed.get(name, ""))
    return "preview" in typed


def _for_script(answer: Callable[[HttpRequest, Member], dict[str, str]]) -> View:
    """Unlike a form, such a request is not worth sending again after signing in."""

    @require_POST
    @wraps(answer)
    def view(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
        if not request.user.is_authenticated:
            message = _("You have been signed out. Send the form, and you can sign in without losing it.")
            return JsonResponse({"error": message}, status=HTTPStatus.FORBIDDEN)
        try:
            return JsonResponse(answer(request, member_of(request.user, campaign_id)))
        except Refusal as refusal:
            return JsonResponse({"error": refusal.message}, status=refusal.status)
        except forms.ValidationError as error:
            return JsonResponse({"error": error.messages[0]}, status=HTTPStatus.BAD_REQUEST)

    return view


@_for_script
def preview(request: HttpRequest, writer: Member) -> dict[str, str]:
    return {"html": ProseField(writer, rolls="rolls" in request.GET).preview(request.POST.get("text", ""))}


@_for_script
def paste(request: HttpRequest, writer: Member) -> dict[str, str]:
    return {"text": pasted(request.POST.get("text", ""), request.POST.get("html", ""))}


def pasted(text: str, html: str) -> str:
    text = text.replace("\r\n", "\n")
    if len(text) > 2 * LONGEST_TEXT:
        raise Invalid("too_long", _("That is too long to keep its formatting."))
    return from_clipboard(text, html)


@_for_script
def upload(request: HttpRequest, writer: Member) -> dict[str, str]:
    if not (file := request.FILES.get("file")):
        raise Invalid("no_picture", _("Choose a picture first."))
    return {"key": upload_picture(writer, bytes_of(file)).key}
