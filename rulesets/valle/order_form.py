"""The legal actions, laid out in the slots of the order form."""

from collections.abc import Iterator

from rulesets.core.choices import Amount, Choice, Option, Pick, Slot, When
from rulesets.core.documents import Key
from rulesets.core.phrases import Phrase
from rulesets.valle.actions import ANY_SHIELD, ANY_WEAPON, UNARMED
from rulesets.valle.character import Fighter, in_hand, on_the_ground
from rulesets.valle.condition import Status
from rulesets.valle.descriptions import TITLES, weapon_name
from rulesets.valle.fight import ValleState, fight_of, is_fighting, uses_positions
from rulesets.valle.free_form import checks_of
from rulesets.valle.holds import is_held, is_holding
from rulesets.valle.maneuvers import RULES, Effect, Maneuver
from rulesets.valle.opponents import foes_of
from rulesets.valle.phrases import _
from rulesets.valle.terms import TERMS

PRICES: dict[Maneuver, Phrase | str] = {
    Maneuver.PIERCE: "−2",
    Maneuver.TRIP: _("−1, and −1 per Size smaller"),
    Maneuver.DISARM: _("−1, or −2 for a shield"),
    Maneuver.OUTPACE: "0 / −1",
    Maneuver.PUSH: _("0 / −1 / −2, and −1 per Size smaller"),
    Maneuver.EXHAUST: "−1",
    Maneuver.SHIELD_BASH: "−1",
    Maneuver.GRAPPLE: _("−2, and −1 per point of Fortitude less"),
}


def _buying(points: int) -> When:
    return When("maneuver", tuple(one.value for one, rule in RULES.items() if rule.points >= points))


POINTS = (
    Option("0", _("None")),
    Option("1", "−1", _("Outpace by 2, or Push 1 m farther")),
    Option("2", "−2", _("Push 2 m farther"), only=_buying(2)),
)
ITEMS = (
    Option("", _("Whatever they fight with")),
    Option(ANY_WEAPON, _("Their weapon"), "−1"),
    Option(ANY_SHIELD, _("Their shield"), "−2"),
)
EFFECTS = tuple(Option(one.value, TERMS[one]) for one in Effect)
DETAILS = (
    Pick("points", _("Added penalty"), POINTS, only=_buying(1)),
    Pick("item", _("To disarm"), ITEMS, only=When("maneuver", (Maneuver.DISARM.value,))),
    Pick("effect", _("To outpace"), EFFECTS, only=When("maneuver", (Maneuver.OUTPACE.value,))),
)


def slots(state: ValleState, key: Key) -> tuple[Slot, ...]:
    if not is_fighting(state, key):
        return ()
    defenses = (
        _choice("defend", *_stroke_fields(state.characters[key], defending=True)),
        Choice("dodge", TITLES["dodge"], hint=_("lets go of any hold, to defend without its −2")),
    )
    return (
        Slot("main", _("Action"), tuple(_deeds(state, key)), main=True),
        Slot("defense", _("Defense"), defenses),
        *([Slot("hold", _("Hold"), (_choice("let_go"),))] if is_holding(state, key) else []),
    )


def _deeds(state: ValleState, key: Key) -> Iterator[Choice]:
    one, foes, free = state.characters[key], foes_of(state, key), not is_held(state, key)
    if free and foes:
        targets = Pick("target", _("Target"), tuple(Option(foe, state.characters[foe].name) for foe in foes))
        yield _choice("attack", targets, *_stroke_fields(one, defending=False))
    if free and Status.PRONE in one.condition.states:
        yield _choice("stand_up")
    if free and (dropped := on_the_ground(one)):
        options = tuple(Option(weapon.key, weapon_name(weapon)) for weapon in dropped)
        yield _choice("pick_up", Pick("weapon", _("Weapon"), options))
    yield _choice("wait", tucked=bool(free and foes))
    if free and one.sheet.speed and uses_positions(state):
        at, speed = fight_of(state).place(key).at, one.sheet.speed
        yield _choice("move", Amount("to", _("To (m)"), round(at - speed, 3), round(at + speed, 3)))
    checks = (Option("", _("No check")), *(Option(name, TERMS.get(name, name)) for name in checks_of(one)))
    fields = (Pick("check", _("Check"), checks),)
    yield Choice("free_form", TITLES["free_form"], fields, _("the GM rules on it"), tucked=True)


def _stroke_fields(one: Fighter, *, defending: bool) -> tuple[Pick, ...]:
    held = in_hand(one)
    maneuvers = (
        Option(maneuver.value, TERMS[maneuver], PRICES[maneuver])
        for maneuver, rule in RULES.items()
        if (rule.defensive or not defending)
        and (maneuver is not Maneuver.SHIELD_BASH or any(weapon.shield for weapon in held))
    )
    weapons = (Option(weapon.key, weapon_name(weapon), weapon.damage) for weapon in held)
    return (
        Pick("weapon", _("Weapon"), (*weapons, Option(UNARMED, TERMS[UNARMED], one.sheet.unarmed_damage))),
        Pick("maneuver", _("Maneuver"), (Option("", _("No maneuver")), *maneuvers)),
        *DETAILS,
    )


def _choice(do: str, *fields: Pick | Amount, tucked: bool = False) -> Choice:
    return Choice(do, TITLES[do], fields, tucked=tucked)
