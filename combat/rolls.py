"""A finished fight's rolls, as far as one reader may see them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _

from accounts.refusals import Conflict
from campaign.access import narrator_for
from campaign.models import Member
from combat.models import PLAYED, Encounter, Round, Status
from combat.shown_dice import ShownDice
from rulesets.core.events import load_events
from rulesets.core.narration import Narrator
from rulesets.dice.proof import Die, Proof
from rulesets.dice.sources import Face


@dataclass(frozen=True)
class Roll:
    who: str
    what: str
    dice: list[Die]

    def by_sides(self) -> list[tuple[int, list[Die]]]:
        return [(sides, list(some)) for sides, some in groupby(self.dice, lambda die: die.sides)]


@dataclass(frozen=True)
class Stage:
    """A round with its opening, or what was rolled after the last one."""

    round: Round
    rolls: list[Roll]

    @property
    def title(self) -> str:
        if self.round.status == Status.UNPLAYED:
            return _("As the fight ended")
        notes = [_("undone")] if self.round.status != Status.RESOLVED else []
        notes += [_("with fresh dice")] if self.round.take else []
        title = _("Round %(number)s") % {"number": self.round.number}
        return f"{title} ({', '.join(notes)})" if notes else title


def stages(reader: Member, encounter: Encounter) -> list[Stage]:
    if not encounter.ended:
        raise Conflict("fight_running", _("The dice can be checked once the fight has ended."))
    narrator = narrator_for(reader)
    hidden = set(reader.campaign.characters.values_list("key", flat=True)) - narrator.names.keys()
    found, listed = [], []
    # A reopened round copies the dice of its opening, and they are listed with the latest copy.
    for round_ in encounter.rounds.defer("characters", "conditions", "staged").reverse():
        fresh = [batch for batch in round_.other_dice if batch not in listed]
        listed += fresh
        closing = encounter.closing if round_.status == Status.UNPLAYED else None
        batches = [(scope, faces, [round_.opening, closing]) for scope, faces in fresh]
        if round_.status in PLAYED:
            batches.append((round_.scope, round_.dice or [], [round_.events]))
        places = reader.campaign.ruleset.fight_type.load(round_.fight).places
        rolls = []
        for scope, faces, told in batches:
            events = (event for stored in told if stored for event in load_events(stored))
            shown = None if reader.is_gm else ShownDice(narrator, events, places, hidden)
            rolls += [roll for roll in _rolls(scope, faces, narrator) if not shown or shown.has(roll.dice)]
        if rolls:
            found.append(Stage(round_, rolls))
    return found[::-1]


def proof(reader: Member, encounter: Encounter) -> Proof:
    dice = [die for stage in stages(reader, encounter) for roll in stage.rolls for die in roll.dice]
    return Proof(fight=encounter.name, fingerprint=encounter.fingerprint, secret=encounter.secret, dice=dice)


def _rolls(scope: str, stored: Iterable[list[Any]], narrator: Narrator) -> Iterator[Roll]:
    """A roll's dice were stored as they fell, so their order gives their places."""
    by_roll: dict[tuple[str, str, str], list[Face]] = defaultdict(list)
    for face in map(Face._make, stored):
        by_roll[face.roller, face.purpose, face.action].append(face)
    for (roller, purpose, _action), faces in by_roll.items():
        who = narrator.names.get(roller, roller)  # a whole side may roll, under its name
        what = narrator.wording.term(purpose, narrator.language)
        dice = [
            Die(scope=scope, place=place, words=f"{who}: {what}", **face._asdict())
            for place, face in enumerate(faces)
        ]
        yield Roll(who, what, dice)
