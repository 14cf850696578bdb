"""Damage and healing that the GM gives outside anyone's turn."""

from rulesets.core.documents import Key
from rulesets.core.events import Event, Figure, Tone, Working
from rulesets.core.harming import DIRECT, with_character
from rulesets.core.state import Outcome
from rulesets.core.totals import Modifier, Total
from rulesets.valle.character import Fighter, changed, is_down, protection_of, stamina_of
from rulesets.valle.fight import ValleOutcome, ValleState, is_present
from rulesets.valle.holds import loosen
from rulesets.valle.phrases import _
from rulesets.valle.revision import revise
from rulesets.valle.rolls import Purpose
from rulesets.valle.sheet import MAX_WOUNDS

BLOW, STAMINA, WOUNDS = "blow", "stamina", "wounds"
HARMS = {
    DIRECT: _("A blow that ignores protection"),
    BLOW: _("A blow, less protection"),
    STAMINA: _("Stamina lost"),
}
CURES = {STAMINA: _("Stamina regained"), WOUNDS: _("Wounds removed")}


def harm(state: ValleState, key: Key, points: int, how: str) -> ValleOutcome:
    before = state.characters[key]
    one, event = _drained(before, points) if how == STAMINA else _struck(before, points, how == BLOW)
    fell = [Event("goes_down", key, tone=Tone.GRAVE)] if is_down(one) and not is_down(before) else []
    hurt = with_character(state, one, event, *fell)
    if is_present(state, key) and (fell or event.kind == "wounded"):
        return Outcome(loosen(hurt.state, key).state, hurt.events)
    return hurt


def heal(state: ValleState, key: Key, points: int, how: str) -> ValleOutcome:
    one, field = state.characters[key], "wounds" if how == WOUNDS else "stamina_lost"
    return with_character(state, revise(one, {field: max(0, getattr(one.condition, field) - points)}))


def _drained(one: Fighter, points: int) -> tuple[Fighter, Event]:
    lost = min(points, stamina_of(one))
    event = Event("drained", one.key, figures={"lost": Figure(lost, (one.key,))})
    return revise(one, {"stamina_lost": one.condition.stamina_lost + lost}), event


def _struck(one: Fighter, points: int, protected: bool) -> tuple[Fighter, Event]:
    protection = protection_of(one).value if protected else 0
    floor = Modifier("floor", max(0, protection - points), derived=True)
    damage = Total.of(one.key, Modifier("", points), Modifier("protection", -protection), floor)
    resistance = Total.of(one.key, Modifier("resistance", one.sheet.resistance))
    workings = (Working(Purpose.DAMAGE.value, damage, resistance),)
    if damage.value < resistance.value:
        return one, Event("withstands", one.key, workings=workings)
    wounded = changed(one, wounds=min(one.condition.wounds + 1, MAX_WOUNDS))
    return wounded, Event("wounded", one.key, workings=workings, tone=Tone.STRONG)
