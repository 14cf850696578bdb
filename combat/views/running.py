"""The GM's side of a fight."""

from collections.abc import Callable, Collection

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaign.actions.guards import require_gm
from campaign.glance import glance
from campaign.models import Character, Member
from campaign.views.pages import campaign_page, page, posted, refusal_as_message, refusal_on
from combat.actions import fights, rounds
from combat.actions.guards import running_battle
from combat.forms.fights import EndForm
from combat.forms.rounds import RoundForm
from combat.models import Encounter
from combat.views.pages import fight_page
from combat.views.planning import set_up

RoundAction = Callable[[Member, Encounter, int], None]


def free_to_fight(gm: Member, keep: Collection[str] = ()) -> list[Character]:
    """Those in `keep` are listed even if they have entered a fight, so that the action can say so."""
    characters = gm.campaign.characters.filter(retired=False, deleted=None).equipped()
    return [
        one for one in characters if (not one.fighting or str(one.pk) in keep) and not glance(gm, one).dead
    ]


@campaign_page
def start(request: HttpRequest, gm: Member) -> HttpResponse:
    sent = [name.removeprefix("fighter_") for name, side in request.POST.items() if side]
    return set_up(request, require_gm(gm), free_to_fight(gm, sent))


@require_POST
@fight_page
def press(request: HttpRequest, gm: Member, encounter: Encounter, action: RoundAction) -> HttpResponse:
    """A button that does something to the round that the page showed."""
    return _press(request, gm, encounter, action, then="fight")


@require_POST
@fight_page
def hold(request: HttpRequest, gm: Member, encounter: Encounter) -> HttpResponse:
    return _press(request, gm, encounter, rounds.hold_for_review, then="review")


def _press(
    request: HttpRequest, gm: Member, encounter: Encounter, action: RoundAction, then: str
) -> HttpResponse:
    form = RoundForm(request.POST)
    if form.is_valid():
        with refusal_as_message(request):
            action(gm, encounter, form.cleaned_data["round"])
            return redirect(then, encounter.pk)
    else:
        messages.error(request, _("The request did not say which round it was for."))
    return redirect(encounter)


@require_POST
@fight_page
def sealing(request: HttpRequest, gm: Member, encounter: Encounter) -> HttpResponse:
    with refusal_as_message(request):
        rounds.set_sealing(gm, encounter, by_hand="by_hand" in request.POST)
    return redirect(encounter)


@fight_page
def end(request: HttpRequest, gm: Member, encounter: Encounter) -> HttpResponse:
    battle = running_battle(require_gm(gm), encounter)
    seen = [glance(gm, one) for one in battle.fighters.values()]
    form = EndForm([one.character for one in seen if one.down and not one.dead], posted(request))
    if form.is_valid():
        with refusal_on(form):
            fights.end_fight(gm, encounter, form.cleaned_data["round"], form.fates())
            return redirect(encounter)
    return page(request, "combat/end.html", gm, encounter=encounter, battle=battle, form=form)
