"""The GM's pages for one fighter, and for a newcomer."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from campaign.actions.guards import require_gm
from campaign.forms.base import OptionalVersionForm
from campaign.forms.bestiary import MusterForm
from campaign.models import Member
from campaign.views.pages import all_valid, page, posted, refusal_on
from combat.actions import staging
from combat.actions.guards import running_battle
from combat.actions.mustering import reinforce
from combat.forms.staging import AdjustmentForm, JoinForm, LeaveForm, LiftForm, PlaceForm
from combat.models import Encounter
from combat.plans import unreserved
from combat.roster import fighters_by_id
from combat.views.pages import fight_page
from combat.views.running import free_to_fight


@fight_page
def join(request: HttpRequest, gm: Member, encounter: Encounter) -> HttpResponse:
    battle = running_battle(require_gm(gm), encounter)
    form = JoinForm(battle, unreserved(gm.campaign, free_to_fight(gm)), posted(request))
    muster = MusterForm(gm, posted(request))
    if all_valid(form, muster):
        with refusal_on(form):
            place = form.place(form.cleaned_data["character"])
            reinforce(gm, encounter, form.cleaned_data["round"], place, muster.muster())
            return redirect(encounter)
    return page(request, "combat/join.html", gm, encounter=encounter, battle=battle, form=form, muster=muster)


@fight_page
def fighter(request: HttpRequest, gm: Member, encounter: Encounter, character_id: UUID) -> HttpResponse:
    """One page with four forms. The button that was pressed names the one that was sent."""
    battle = running_battle(require_gm(gm), encounter)
    if not (seen := fighters_by_id(battle, gm).get(character_id)):
        raise Http404

    def sent(name: str) -> QueryDict | None:
        return request.POST if name in request.POST else None

    place = PlaceForm(battle, sent("station"), seen.place)
    adjustment, lift = AdjustmentForm(battle.ruleset, sent("adjust")), LiftForm(sent("adjustment"))
    leave = LeaveForm(seen.glance.character, sent("withdraw"), down=seen.glance.down and not seen.glance.dead)
    shown = OptionalVersionForm(sent("station"))
    if form := next((one for one in (place, adjustment, lift, leave) if one.is_valid()), None):
        typed = dict(form.cleaned_data)
        where = gm, encounter, typed.pop("round")
        with refusal_on(form):
            if form is place:
                staging.station(*where, place.place(seen.place.key), version=shown.number())
            elif form is adjustment:
                staging.adjust(*where, character_id, adjustment.values())
            elif form is lift:
                staging.lift(*where, typed["adjustment"])
            else:
                staging.withdraw(*where, character_id, **typed)
            return redirect(encounter)
    forms = {"place": place, "adjustment": adjustment, "lift": lift, "leave": leave}
    version = {"seen": shown, "version": staging.place_version(battle, seen.place.key)}
    return page(
        request,
        "combat/staging.html",
        gm,
        encounter=encounter,
        battle=battle,
        fighter=seen,
        **forms,
        **version,
    )
