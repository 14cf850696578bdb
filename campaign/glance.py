"""A character at a glance, as one reader may see it."""

from dataclasses import dataclass

from django.utils.translation import get_language

from campaign.access import sees_numbers
from campaign.models import Character, Member
from rulesets.core.state import AnyCharacter
from rulesets.core.summary import Summary


@dataclass(frozen=True)
class Term:
    key: str
    words: str


@dataclass(frozen=True)
class Meter:
    term: Term
    value: int
    maximum: int


@dataclass(frozen=True)
class Glance:
    character: Character
    health: Term
    states: list[Term]
    meters: list[Meter]  # none where the numbers are the GM's secret
    down: bool
    dead: bool
    mine: bool
    fate_open: bool = False  # for the GM: dying, with no fight to settle it


def glance(reader: Member, character: Character, in_rules: AnyCharacter | None = None) -> Glance:
    return glance_from(reader, character, reader.campaign.ruleset.summary(in_rules or character.in_rules()))


def glance_from(reader: Member, character: Character, summary: Summary) -> Glance:
    ruleset = reader.campaign.ruleset
    numbers = sees_numbers(reader, character)

    def term(key: str) -> Term:
        return Term(key, ruleset.wording.term(key, get_language()))

    # The top rung's own name would read oddly beside a gauge that is not full.
    whole = numbers and all(gauge.value >= gauge.maximum for gauge in summary.gauges)
    words = term(summary.health if whole else summary.looks).words
    return Glance(
        character=character,
        health=Term(summary.health if numbers else summary.looks, words),
        states=[term(state) for state in summary.states],
        meters=[Meter(term(one.key), one.value, one.maximum) for one in summary.gauges if numbers],
        down=summary.down,
        dead=summary.dead,
        mine=character.owner_id == reader.pk,
        fate_open=reader.is_gm and summary.dying and not (character.fighting or character.retired),
    )
