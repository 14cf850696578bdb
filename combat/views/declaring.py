from uuid import UUID

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from accounts.refusals import Invalid
from campaign.access import commands
from campaign.actions.guards import require_command
from campaign.models import Character, Member
from campaign.views.pages import page, posted, refusal_on
from combat.actions.declaring import declare, narrate_order
from combat.battle import Battle
from combat.forms.orders import OrderForm, ProseForm
from combat.legal import checked, workings
from combat.models import Encounter, Status
from combat.odds import Oddsmaker
from combat.orders import read_actions
from combat.views.pages import fight_page


@fight_page
def order(request: HttpRequest, reader: Member, encounter: Encounter, character_id: UUID) -> HttpResponse:
    battle = Battle.load(encounter)
    fighter = battle.visible_fighter(reader, character_id)
    if request.method != "POST":
        require_command(reader, fighter)
    form = _bare_form(battle, reader, fighter, posted(request))
    asking = "appraise" in request.POST  # only what the order would come to
    if not asking and form.is_valid():
        with refusal_on(form):
            actions = read_actions(battle.ruleset, form.actions())
            typed = form.cleaned_data
            declare(
                reader,
                encounter,
                typed["round"],
                fighter.pk,
                actions,
                typed["prose"],
                stays_hidden=typed["stays_hidden"],
                roll_now="roll_now" in request.POST,
            )
            return _land(reader, encounter, typed["round"])
    _appraise(battle, reader, form)
    template = (
        "combat/appraisal.html" if asking and request.headers.get("HX-Request") else "combat/order.html"
    )
    return page(request, template, reader, encounter=encounter, battle=battle, form=form)


@fight_page
def prose(request: HttpRequest, reader: Member, encounter: Encounter, character_id: UUID) -> HttpResponse:
    fighter, form = Battle.load(encounter).visible_fighter(reader, character_id), ProseForm(posted(request))
    if not form.is_bound:
        return redirect(encounter)
    if form.is_valid():
        with refusal_on(form):
            number = form.cleaned_data["round"]
            narrate_order(reader, encounter, number, fighter.pk, form.cleaned_data["prose"])
            return _land(reader, encounter, number)
    return page(request, "combat/prose.html", reader, encounter=encounter, character=fighter, form=form)


def _land(reader: Member, encounter: Encounter, number: int) -> HttpResponse:
    """A player lands on the round that their order resolved, or else on that order."""
    if reader.is_gm:
        return redirect(encounter)
    resolved = encounter.rounds.filter(number=number, status=Status.RESOLVED).exists()
    return redirect(encounter.get_absolute_url() + ("#log" if resolved else "#orders"))


def order_form(
    battle: Battle, reader: Member, fighter: Character, data: QueryDict | None = None
) -> OrderForm:
    form = _bare_form(battle, reader, fighter, data)
    _appraise(battle, reader, form)
    return form


def _bare_form(battle: Battle, reader: Member, fighter: Character, data: QueryDict | None) -> OrderForm:
    """It starts from the order that stands, or else from the reader's own that an undo withdrew."""
    draft = battle.visible_orders(reader).get(fighter.key) or battle.withdrawn.get((fighter.pk, reader.pk))
    return OrderForm(battle, fighter, data, draft, offer=commands(reader, fighter))


def _appraise(battle: Battle, reader: Member, form: OrderForm) -> None:
    """Only for a form that is shown: odds play trial rounds."""
    if form.slots and battle.ruleset.appraises:
        form.appraisal = _appraisal(battle, reader, form)
    if form.slots and battle.ruleset.gives_odds:
        form.appraisal = form.appraisal or []
        choices = form.alternatives() if form.compares else []
        form.odds = Oddsmaker(battle, reader, form.fighter).card(form.actions_as_shown(), choices)


def _appraisal(battle: Battle, reader: Member, form: OrderForm) -> list[str]:
    """Each roll's final modifier, or else why the order is illegal."""
    try:
        actions = checked(battle, form.fighter, form.actions_as_shown())
    except Invalid as refusal:
        return [refusal.message]
    return workings(battle, reader, form.fighter, actions)
