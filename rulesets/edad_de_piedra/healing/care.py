"""A healer's daily check."""

from collections.abc import Sequence

from rulesets.core.charts import Chart
from rulesets.core.documents import Key
from rulesets.core.errors import RuleError
from rulesets.core.events import Event, Tone, Working
from rulesets.core.gametime import day_of_next_dawn
from rulesets.core.harming import with_character
from rulesets.core.state import Outcome
from rulesets.core.totals import Modifier, Total
from rulesets.dice.sources import Dice
from rulesets.edad_de_piedra.character import Fighter, attribute, changed, is_dead, is_down, skill
from rulesets.edad_de_piedra.fight import EdadOutcome, EdadState, is_fighting
from rulesets.edad_de_piedra.healing.nights import NIGHTLY, needs_care
from rulesets.edad_de_piedra.phrases import _
from rulesets.edad_de_piedra.rolls import HARD, Purpose, checked, difficulty, one_of_three, passed, rank_for
from rulesets.edad_de_piedra.sheet import Attribute, Skill
from rulesets.edad_de_piedra.summary import ABANDONED

CARE_DIE = 6


def craft(healer: Fighter) -> Total:
    return Total.of(healer.key, attribute(healer, Attribute.PERCEPTION), skill(healer, Skill.HEALING))


def is_healer(one: Fighter) -> bool:
    return Skill.HEALING in one.sheet.skills and not is_dead(one)


def healers(state: EdadState) -> tuple[Key, ...]:
    best_first = sorted(filter(is_healer, state.characters.values()), key=lambda one: -craft(one).value)
    return tuple(one.key for one in best_first)


def yet_to_roll(state: EdadState, patient: Fighter, day: int) -> Fighter | None:
    """The patient's healer, if they can still make that day's check."""
    healer = state.characters.get(patient.condition.healer or "")
    if healer is None or not is_healer(healer) or is_down(healer):
        return None
    busy = is_fighting(state, healer.key) or is_fighting(state, patient.key)
    return healer if needs_care(patient) and patient.condition.treated_on != day and not busy else None


def given(patient: Fighter, day: int) -> int | None:
    """What that day's check gave, if it has been made."""
    return patient.condition.treated_for if patient.condition.treated_on == day else None


def roll_care(healer: Fighter, patient: Fighter, day: int, dice: Dice) -> tuple[Fighter, Event]:
    occasion = f"{patient.key} {day}"
    rolled = one_of_three(dice.roll(healer.key, Purpose.HEALING.value, occasion), rank_for(healer))
    check = checked(Purpose.HEALING, Total.of(healer.key, rolled, *craft(healer).parts), difficulty(HARD))
    points, workings = 0, [check]
    if passed(check):
        points = dice.roll(healer.key, Purpose.RECOVERY.value, occasion)(CARE_DIE)
        die = Modifier("", points, text=f"1d{CARE_DIE}", faces=(points,))
        workings.append(Working(Purpose.RECOVERY.value, Total.of(patient.key, die)))
    kind = ("tends" if points else "tends_in_vain") + ("_own" if healer.key == patient.key else "")
    event = Event(kind, healer.key, patient.key, workings=tuple(workings))
    return changed(patient, treated_on=day, treated_for=points), event


def set_care(state: EdadState, key: Key, keys: Sequence[Key]) -> EdadOutcome:
    patient = _find(state, key, "patient")
    if len(set(keys)) > 1:
        raise RuleError(_("A patient has one healer at a time."), field="doctor")
    before, after = patient.condition.healer, next(iter(keys), None)
    if before == after:
        return Outcome(state)
    events = [Event("stops_care", before, key, tone=Tone.QUIET)] if before else []
    if after:
        healer = _find(state, after, "doctor")
        if is_dead(patient):
            raise RuleError(_("{name} is beyond any care.", name=patient.name), field="patient")
        if not is_healer(healer) or is_down(healer):
            raise RuleError(_("{name} must be awake and know Healing.", name=healer.name), field="doctor")
        events.append(Event("takes_on", after, key))
    return with_character(state, changed(patient, healer=after), *events)


def treat(state: EdadState, doctor: Key, key: Key, now: int, dice: Dice) -> EdadOutcome:
    healer, patient, day = _find(state, doctor, "doctor"), _find(state, key, "patient"), day_of_next_dawn(now)
    if yet_to_roll(state, patient, day) != healer:
        cause = _("{name} has no check to make for {patient} today.", name=healer.name, patient=patient.name)
        raise RuleError(cause, field="doctor")
    return with_character(state, *roll_care(healer, patient, day, dice))


def chart(state: EdadState, key: Key, now: int) -> Chart:
    one, day = state.characters[key], day_of_next_dawn(now)
    facts = []
    if needs_care(one):
        facts.append(
            _(
                "A night's rest gives back {points} RES, and a healer who reaches {number} adds 1d6.",
                points=NIGHTLY,
                number=HARD,
            )
        )
        if points := given(one, day):
            facts.append(_("Today's care will add {points} RES at dawn.", points=points))
        elif points == 0:
            facts.append(_("Today's care did not help."))
        elif one.condition.abandoned:
            facts.append(ABANDONED)
    healer = yet_to_roll(state, one, day)
    return Chart(
        needs_care=needs_care(one),
        facts=tuple(facts),
        doctors=(one.condition.healer,) if one.condition.healer else (),
        may_roll=(healer.key,) if healer else (),
    )


def _find(state: EdadState, key: Key, field: str) -> Fighter:
    if key not in state.characters:
        raise RuleError(_("There is no such character."), field=field)
    return state.characters[key]
