from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.actions.guards import require_gm
from campaign.models import Member
from campaign.views.pages import page, posted, refusal_on
from combat.actions import ruling
from combat.actions.guards import running_battle
from combat.actions.undoing import changed_since
from combat.forms.rounds import RoundForm
from combat.forms.rulings import GrantForm, RulingForm
from combat.models import Encounter
from combat.roster import fighters_by_id
from combat.views.pages import fight_page


@fight_page
def rule(request: HttpRequest, gm: Member, encounter: Encounter, character_id: UUID) -> HttpResponse:
    """If the order is gone by the time the ruling is sent, the page says so and keeps what was typed."""
    battle = running_battle(require_gm(gm), encounter)
    standing = None if request.method == "POST" else ruling.free_form_order(battle, gm, character_id).ruling
    form = RulingForm(posted(request), initial=standing)
    if form.is_valid():
        typed = dict(form.cleaned_data)
        with refusal_on(form):
            ruling.rule_on_order(
                gm, encounter, typed.pop("round"), character_id, typed, version=typed.pop("version")
            )
            return redirect(encounter)
    fighter = fighters_by_id(battle, gm).get(character_id)
    return page(
        request, "combat/ruling.html", gm, encounter=encounter, battle=battle, fighter=fighter, form=form
    )


@fight_page
def appeal(
    request: HttpRequest, reader: Member, encounter: Encounter, number: int, appeal_id: str
) -> HttpResponse:
    """A player asks, and the GM grants."""
    battle = running_battle(reader, encounter)
    round_, found = ruling.find_appeal(battle, reader, number, appeal_id)
    form = GrantForm(found, posted(request)) if reader.is_gm else RoundForm(posted(request))
    if form.is_valid():
        typed = {name: value for name, value in form.cleaned_data.items() if name != "round"}
        with refusal_on(form):
            if reader.is_gm:
                ruling.grant(reader, encounter, number, appeal_id, **typed)
            else:
                ruling.ask_for(reader, encounter, number, appeal_id)
            return redirect(encounter)
    edited = changed_since(battle, round_) if reader.is_gm else []
    context = {"encounter": encounter, "number": number, "appeal": found, "edited": edited, "form": form}
    return page(request, "combat/appeal.html", reader, **context)
