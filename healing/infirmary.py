"""The infirmary's beds, as one reader may see and use them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from campaign.access import controls, sees_numbers
from campaign.documents.sheets import Block, condition_blocks
from campaign.glance import Glance, glance
from campaign.models import Character
from campaign.rules import say
from healing.forecast import EVEN_ODDS, NEAR_CERTAIN, Outlook, outlooks, party_travels_by
from healing.models import Plea
from healing.plot import PAST_DAYS, Plot, plot
from healing.ward import Ward
from rulesets.core.documents import Key
from rulesets.core.gametime import DAY


@dataclass(frozen=True)
class Attending:
    doctor: Character
    away: bool
    may_roll: bool
    may_discharge: bool


@dataclass(frozen=True)
class Bed:
    glance: Glance
    wounds: list[tuple[str, int, int]]  # its words, and how much of how much has healed
    facts: list[str]
    lists: list[Block]
    attending: list[Attending]
    volunteers: list[Character]  # the reader's doctors who could take this patient on
    relief: tuple[str, str] | None  # its title and help
    secret_odds: bool  # a doctor's numbers are the GM's secret, so the forecast leaves their care out
    pleaded: bool
    controlled: bool
    outlooks: list[Outlook]  # none for someone who is well
    plot: Plot | None
    past: Sequence[Sequence[int]] = ()  # [time, value] of the first gauge


def beds(ward: Ward) -> list[Bed]:
    """The party, and those NPCs that are hurt or in someone's care."""
    campaign = ward.reader.campaign
    pleas = set(Plea.objects.filter(character__campaign=campaign).values_list("character__key", flat=True))
    past: dict[Key, list[list[int]]] = defaultdict(list)
    recent = campaign.advances.filter(undone=False, end__gte=ward.now - PAST_DAYS * DAY)
    for readings in recent.values_list("readings", flat=True):
        for key, points in readings.items():
            past[key] += points
    doctors = [one for one in ward.doctors() if controls(ward.reader, one)]
    made = (_bed(ward, one, doctors, past[one.key], one.key in pleas) for one in ward.readable())
    return [bed for bed in made if not bed.glance.character.npc or bed.outlooks or bed.attending]


def party_travel(ward: Ward, found: list[Bed]) -> list[int | None]:
    """When the party can travel, with the care that it has: at even odds, and near certainly."""
    party = [one for bed in found if not bed.glance.character.npc for one in bed.outlooks if one.current]
    return [party_travels_by(party, chance) if party else ward.now for chance in (EVEN_ODDS, NEAR_CERTAIN)]


def _bed(
    ward: Ward, patient: Character, doctors: list[Character], past: list[list[int]], pleaded: bool
) -> Bed:
    reader, now, chart = ward.reader, ward.state.characters[patient.key], ward.chart(patient)
    seen, summary = glance(reader, patient, now), ward.ruleset.summary(now)
    futures = [] if summary.fit or summary.dead else outlooks(ward, patient)
    known = ward.characters | ward.away
    attending = [known[key] for key in chart.doctors if key in known]
    return Bed(
        glance=seen,
        wounds=[(say(wound.label), wound.value, wound.maximum) for wound in chart.wounds],
        facts=list(dict.fromkeys(say(fact) for fact in (*summary.notes, *chart.facts))),
        lists=[block for block in condition_blocks(ward.ruleset, now.condition) if block.entries],
        attending=[
            Attending(
                doctor=one,
                away=one.key in ward.away,
                may_roll=one.key in chart.may_roll and controls(reader, one),
                may_discharge=controls(reader, one) or controls(reader, patient),
            )
            for one in attending
        ],
        volunteers=[one for one in doctors if chart.needs_care and _would_take(one, patient, attending)],
        relief=(say(chart.relief.title), say(chart.relief.help)) if chart.relief else None,
        secret_odds=not all(sees_numbers(reader, one) for one in attending),
        pleaded=pleaded and chart.relief is not None,
        controlled=controls(reader, patient),
        outlooks=futures,
        plot=plot(past, futures, seen.meters[0].maximum) if futures else None,
        past=past,
    )


def _would_take(doctor: Character, patient: Character, attending: list[Character]) -> bool:
    """A doctor who is too busy is still offered, so that the refusal can say why."""
    return doctor not in attending and (patient.hidden or not doctor.hidden)
