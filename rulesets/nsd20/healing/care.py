"""Taking a patient on, rolling ahead of the dawn, and letting them up early."""

from collections.abc import Sequence

from rulesets.core.documents import Key
from rulesets.core.errors import RuleError
from rulesets.core.events import Event, Tone
from rulesets.core.gametime import day_of_next_dawn
from rulesets.core.harming import with_character
from rulesets.core.phrases import Phrase
from rulesets.dice.sources import Dice
from rulesets.nsd20.character import Fighter, changed, is_down, with_health
from rulesets.nsd20.condition import CareResult, Health
from rulesets.nsd20.fight import NSd20Outcome, NSd20State, is_fighting
from rulesets.nsd20.healing import medicine
from rulesets.nsd20.healing.wounds import is_untended, tended
from rulesets.nsd20.phrases import _
from rulesets.nsd20.words.terms import TERMS

MOST_PATIENTS = 3
MOST_DOCTORS = 2


def doctors(state: NSd20State) -> tuple[Key, ...]:
    living = (one for one in state.characters.values() if one.condition.health is not Health.DEAD)
    return tuple(
        one.key for one in sorted(filter(medicine.is_doctor, living), key=medicine.bonus_of, reverse=True)
    )


def set_care(state: NSd20State, key: Key, keys: Sequence[Key]) -> NSd20Outcome:
    patient, keys = _find(state, key, "patient"), tuple(dict.fromkeys(keys))
    before = patient.condition.doctors
    new = [doctor for doctor in keys if doctor not in before]
    for doctor in new:
        if cause := _bar_to_care(state, _find(state, doctor, "doctor"), patient, keys):
            raise RuleError(cause, field="doctor")
    events = [Event("stops_care", doctor, key, tone=Tone.QUIET) for doctor in before if doctor not in keys]
    events += [Event("takes_on", doctor, key) for doctor in new]
    # A treatment that works goes on as long as one of its doctors does.
    works = patient.condition.care_works and len(new) < len(keys)
    return with_character(state, changed(patient, doctors=keys, care_works=works), *events)


def treat(state: NSd20State, doctor_key: Key, key: Key, now: int, dice: Dice) -> NSd20Outcome:
    doctor, patient = _find(state, doctor_key, "doctor"), _find(state, key, "patient")
    day = day_of_next_dawn(now)
    if doctor not in medicine.yet_to_roll(state, key, day):
        raise RuleError(_why_no_roll(state, doctor, patient, day), field="doctor")
    roll, event = medicine.roll_care(doctor, patient, day, dice)
    patient = changed(patient, care_rolls=(*medicine.rolls_on(patient, day), roll))
    # The text lets a patient up within hours of the treatment. All else waits for the dawn.
    return with_character(state, tended(patient) if roll.result is CareResult.SUCCESS else patient, event)


def may_get_up(state: NSd20State, one: Fighter) -> bool:
    wounded = one.condition.health is Health.BADLY_WOUNDED
    return wounded and not is_untended(one) and not is_fighting(state, one.key)


def relieve(state: NSd20State, key: Key) -> NSd20Outcome:
    if not may_get_up(state, one := _find(state, key, "patient")):
        cause = _(
            "{name} can get up weakened only if Badly wounded, and after successful care.", name=one.name
        )
        raise RuleError(cause)
    return with_character(state, with_health(one, Health.WEAKENED), Event("gets_up", key))


def _seen_by(patient: Fighter) -> set[Key]:
    """The limits are for a day, so a doctor who has rolled keeps their place until the dawn."""
    return {roll.doctor for roll in patient.condition.care_rolls}


def _bar_to_care(state: NSd20State, doctor: Fighter, patient: Fighter, team: Sequence[Key]) -> Phrase | None:
    if patient.condition.health is Health.DEAD:
        return _("{name} is beyond any care.", name=patient.name)
    if cause := _unable(doctor):
        return cause
    if len({*team, *_seen_by(patient)}) > MOST_DOCTORS:
        return _("{name} can have at most {limit} doctors in a day.", name=patient.name, limit=MOST_DOCTORS)
    others = (
        one
        for one in state.characters.values()
        if one is not patient and one.condition.health is not Health.DEAD
    )
    if sum(doctor.key in {*one.condition.doctors, *_seen_by(one)} for one in others) >= MOST_PATIENTS:
        return _("{name} already has {limit} patients today.", name=doctor.name, limit=MOST_PATIENTS)
    return None


def _unable(doctor: Fighter) -> Phrase | None:
    if not medicine.is_doctor(doctor):
        return _("{name} does not have the Medicine skill.", name=doctor.name)
    if is_down(doctor):
        return _("{name} cannot treat anyone ({why}).", name=doctor.name, why=TERMS[doctor.condition.health])
    return None if doctor.condition.materials else _("{name} has no medical materials.", name=doctor.name)


def _why_no_roll(state: NSd20State, doctor: Fighter, patient: Fighter, day: int) -> Phrase:
    if doctor.key not in patient.condition.doctors:
        return _("{patient} is not in the care of {name}.", patient=patient.name, name=doctor.name)
    if cause := _unable(doctor):
        return cause
    if is_fighting(state, doctor.key) or is_fighting(state, patient.key):
        return _("Daily care has to wait until the fight is over.")
    if not medicine.needs_care(patient):
        return _("Daily care can do nothing for {name} now.", name=patient.name)
    if patient.condition.care_works:
        return _("The care is working: no more rolls are needed.")
    if medicine.lacks_repose(patient, day, state.options):
        return _("After a march, a run or labor there is no Medicine roll until the next day.")
    return _("{name} has already rolled for {patient} today.", name=doctor.name, patient=patient.name)


def _find(state: NSd20State, key: Key, field: str) -> Fighter:
    if key not in state.characters:
        raise RuleError(_("There is no such character."), field=field)
    return state.characters[key]
