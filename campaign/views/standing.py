from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme

from campaign.actions.guards import require_command
from campaign.actions.standing import set_standing
from campaign.forms.base import OptionalVersionForm
from campaign.forms.standing import StandingForm
from campaign.models import Character, Member
from campaign.standing import show_standing, standing_version
from campaign.views.pages import all_valid, character_page, page, posted, refusal_on


@character_page
def standing(request: HttpRequest, reader: Member, character: Character) -> HttpResponse:
    require_command(reader, character)
    back = request.GET.get("next", "")
    if not url_has_allowed_host_and_scheme(back, request.get_host(), require_https=request.is_secure()):
        back = character.get_absolute_url()
    form, seen = StandingForm(character, posted(request)), OptionalVersionForm(posted(request))
    if all_valid(form, seen):
        with refusal_on(form):
            set_standing(reader, character, form.standing(), version=seen.number())
            return HttpResponseRedirect(back)
    context = {"character": character, "form": form, "back": back, "standing": show_standing(character)}
    return page(
        request,
        "campaign/characters/standing.html",
        reader,
        seen=seen,
        version=standing_version(character),
        **context,
    )
