from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme

from campaign.actions.guards import require_command
from campaign.actions.standing import set_standing
from campaign.forms.standing import StandingForm
from campaign.models import Character, Member
from campaign.standing import show_standing
from campaign.views.pages import character_page, page, posted, refusal_on


@character_page
def standing(request: HttpRequest, reader: Member, character: Character) -> HttpResponse:
    require_command(reader, character)
    back = request.GET.get("next", "")
    if not url_has_allowed_host_and_scheme(back, request.get_host(), require_https=request.is_secure()):
        back = character.get_absolute_url()
    form = StandingForm(character, posted(request))
    if form.is_valid():
        with refusal_on(form):
            set_standing(reader, character, form.standing())
            return HttpResponseRedirect(back)
    context = {"character": character, "form": form, "back": back, "standing": show_standing(character)}
    return page(request, "campaign/characters/standing.html", reader, **context)
