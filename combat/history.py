"""What a fight's stored rounds say of its past, the undone ones too."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import QuerySet

from combat.models import PLAYED, Round, Status
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.state import AnyCharacter, AnyState, Character, State

LISTED_ROUNDS = 20  # on the fight's page
TAKEN_BACK = (Status.UNDONE, Status.WITHDRAWN)


def played_rounds(rounds: QuerySet[Round]) -> QuerySet[Round]:
    """The latest first."""
    return rounds.filter(status__in=PLAYED).reverse()


def taken_back(round_: Round, number: int) -> QuerySet[Round]:
    """The rounds of that number, in the same fight, that an undo removed. The latest is last."""
    return _taken_back(round_, number=number)


def _taken_back(round_: Round, **which: int) -> QuerySet[Round]:
    return round_.encounter.rounds.filter(status__in=TAKEN_BACK, **which).order_by(
        "take", "created", "status"
    )


def resolved_at(round_: Round) -> datetime:
    """That is when the next one first opened."""
    later = round_.encounter.rounds.filter(number=round_.number + 1, created__gte=round_.created)
    return later.earliest("created").created


@dataclass(frozen=True)
class Script:
    """The undone rounds that a replay follows."""

    rounds: list[Round]
    after: Round | None  # the one that was open after them

    @property
    def first(self) -> int:
        return self.rounds[0].number

    @property
    def last(self) -> int:
        return self.rounds[-1].number


@dataclass(frozen=True)
class Replayed:
    before: Round
    after: Round
    warnings: list[str]  # what could not be done as it was the first time


@dataclass
class Replay:
    script: Script
    rounds: list[Replayed] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)  # of the round that is open afterward
    seen: str = ""  # for `replay`


def script_from(open_round: Round) -> Script | None:
    """It starts at a round that an undo reopened, and stops short of any whose dice are fresh."""
    undone: list[Round] = []
    by_number = defaultdict(list)
    for one in _taken_back(open_round, number__gte=open_round.number):
        by_number[one.number].append(one)
    previous = open_round.encounter.last_resolved() if by_number else None
    while True:
        versions = by_number[open_round.number + len(undone)]
        take = versions[-1].take if undone and versions else open_round.take
        # An older one followed from a past that has been played otherwise since.
        sequels = [one for one in versions if previous is None or one.created >= previous.created]
        played = [one for one in sequels if one.status == Status.UNDONE and one.take == take]
        if not played:
            return Script(undone, sequels[-1] if sequels else None) if undone else None
        undone.append(previous := played[-1])


def state_at_close(round_: Round) -> AnyState:
    """What a resolved round was played from."""
    ruleset = round_.encounter.campaign.ruleset
    characters = {key: _restore(ruleset, key, one) for key, one in round_.characters.items()}
    return State(characters, ruleset.options_type.load(round_.options), ruleset.fight_type.load(round_.fight))


def fighters_after(round_: Round) -> dict[str, AnyCharacter]:
    """As a resolved round left them."""
    ruleset = round_.encounter.campaign.ruleset
    return {
        key: _restore(ruleset, key, {**one, "condition": round_.conditions.get(key, one["condition"])})
        for key, one in round_.characters.items()
    }


def snapshot_of(character: AnyCharacter) -> dict[str, Any]:
    """As a round stores a fighter."""
    return {
        "name": character.name,
        "sheet": character.sheet.stored(),
        "condition": character.condition.stored(),
        "weapons": [weapon.stored() for weapon in character.weapons],
        "armor": [piece.stored() for piece in character.armor],
    }


def _restore(ruleset: AnyRuleSet, key: str, snapshot: Mapping[str, Any]) -> AnyCharacter:
    return Character(
        key=key,
        name=snapshot["name"],
        sheet=ruleset.sheet_type.load(snapshot["sheet"]),
        condition=ruleset.condition_type.load(snapshot["condition"]),
        weapons=tuple(ruleset.weapon_type.load(one) for one in snapshot["weapons"]),
        armor=tuple(ruleset.armor_type.load(one) for one in snapshot["armor"]),
    )
