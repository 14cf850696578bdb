"""Doctors and their patients."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Invalid
from campaign.access import controls, sees_numbers, visible_character
from campaign.actions.guards import lock, lock_as_gm, require_control
from campaign.actions.revising import outside_of, record_edit
from campaign.chronicle.writing import Kind
from campaign.models import Character, Member
from campaign.rules import refusing, save_conditions
from healing import kinds
from healing.actions.passing import clock_dice
from healing.models import Plea
from healing.ward import Ward
from rulesets.core.events import store_events
from rulesets.core.state import AnyOutcome


@transaction.atomic
def take_on(by: Member, doctor_id: UUID, patient_id: UUID) -> None:
    """For the doctor's player or the GM."""
    ward, doctor, patient = _pair(by, doctor_id, patient_id)
    require_control(ward.reader, doctor)
    if not sees_numbers(ward.reader, patient):
        raise Invalid("veiled_patient", _("Only the GM can arrange the care of that NPC."), field="patient")
    if doctor.hidden and not patient.hidden:
        raise Invalid(
            "hidden_doctor", _("A hidden NPC cannot treat someone whom the players see."), field="doctor"
        )
    _set_care(ward, patient, list(dict.fromkeys([*ward.chart(patient).doctors, doctor.key])))


@transaction.atomic
def discharge(by: Member, doctor_id: UUID, patient_id: UUID) -> None:
    """Either one's player can end the care, even while the doctor is away."""
    ward = Ward.load(lock(by))
    doctor, patient = visible_character(ward.reader, doctor_id), ward.find(patient_id)
    require_control(ward.reader, patient if controls(ward.reader, patient) else doctor)
    _set_care(ward, patient, [key for key in ward.chart(patient).doctors if key != doctor.key])


@transaction.atomic
def treat(by: Member, doctor_id: UUID, patient_id: UUID) -> None:
    """Makes now the roll that would be made at dawn, with the same die."""
    ward, doctor, patient = _pair(by, doctor_id, patient_id)
    require_control(ward.reader, doctor)
    with refusing("bad_care"):
        outcome = ward.ruleset.treat(
            ward.state, doctor.key, patient.key, ward.now, clock_dice(ward.reader.campaign)
        )
    _finish(ward, kinds.TREATED, patient, outcome)


@transaction.atomic
def plead(by: Member, patient_id: UUID) -> None:
    ward = Ward.load(lock(by))
    patient = ward.find(patient_id)
    require_control(ward.reader, patient)
    if ward.chart(patient).relief is None:
        raise Conflict("no_relief", _("%(name)s cannot return to action early.") % {"name": patient.name})
    if Plea.objects.get_or_create(character=patient)[1]:
        record_edit(ward.reader, kinds.PLEADED, patient, outside_of(patient))


@transaction.atomic
def answer_plea(gm: Member, patient_id: UUID, *, granted: bool) -> None:
    """The GM may also grant what nobody has asked for."""
    ward = Ward.load(lock_as_gm(gm))
    patient = ward.find(patient_id)
    asked, _rows = Plea.objects.filter(character=patient).delete()
    if granted:
        with refusing("no_relief"):
            _finish(ward, kinds.RELIEVED, patient, ward.ruleset.relieve(ward.state, patient.key))
    elif asked:
        record_edit(ward.reader, kinds.REFUSED, patient, outside_of(patient))


def _pair(by: Member, doctor_id: UUID, patient_id: UUID) -> tuple[Ward, Character, Character]:
    ward = Ward.load(lock(by))
    return ward, ward.find(doctor_id), ward.find(patient_id)


def _set_care(ward: Ward, patient: Character, doctors: list[str]) -> None:
    if doctors != list(ward.chart(patient).doctors):
        # A deleted doctor keeps their place for a restore, but only until the care is arranged anew.
        gone = set(ward.reader.campaign.characters.exclude(deleted=None).values_list("key", flat=True))
        doctors = [key for key in doctors if key not in gone]
        with refusing("bad_care"):
            _finish(
                ward,
                kinds.CARE_SET,
                patient,
                ward.ruleset.set_care(ward.with_everyone(), patient.key, doctors),
            )


def _finish(ward: Ward, kind: Kind, patient: Character, outcome: AnyOutcome) -> None:
    outside = outside_of(patient)
    save_conditions(ward.characters.values(), outcome.state)
    record_edit(ward.reader, kind, patient, outside, events=store_events(outcome.events))
