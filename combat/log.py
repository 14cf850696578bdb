"""A round as one reader may read it: each fighter's prose beside what came of it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from itertools import groupby

from django.db.models import Prefetch, prefetch_related_objects

from campaign.chronicle.changes import word_changes
from campaign.documents.sheets import Setting, settings_of
from combat.models import Correction, Order, Round, Status
from rulesets.core.events import load_events
from rulesets.core.narration import Line, Narrator

_PARTS = [one.name for one in fields(Line)]  # `asdict` would copy each deeply


@dataclass(frozen=True)
class Note:
    """A correction, as one reader may see it."""

    text: str
    name: str = ""  # whose condition changed, and how: neither where the numbers are secret
    changes: tuple[str, ...] = ()
    undone: bool = False


@dataclass(frozen=True, slots=True)
class LogLine(Line):
    event: int = 0  # its place in the round's events: only for the GM, since gaps would count hidden ones
    notes: tuple[Note, ...] = ()


@dataclass
class Turn:
    name: str = ""  # none for what happens in nobody's turn
    prose: str = ""
    by_default: bool = False  # a player's character for whom nobody declared
    after_seal: bool = False
    lines: list[LogLine] = field(default_factory=list)
    locked: bool = False  # its player rolled at once


@dataclass(frozen=True)
class RoundLog:
    round: Round
    opening: list[Line]
    turns: list[Turn]
    stands: bool = False  # it was resolved for real, and not undone

    def house_rules(self) -> list[Setting]:
        """Those that it was played under."""
        ruleset = self.round.encounter.campaign.ruleset
        return settings_of(ruleset, ruleset.options_type.load(self.round.options))

    def lines(self) -> list[LogLine]:
        return [line for turn in self.turns for line in turn.lines]


def fetch_details(rounds: Sequence[Round]) -> None:
    """All that their logs read, in two queries, unless they have it already."""
    unread = [f"character__{name}" for name in ("sheet", "condition", "routine", "standing", "notes")]
    for name, rows in (
        ("orders", Order.objects.select_related("character").defer(*unread)),
        ("corrections", Correction.objects.select_related("entry__character")),
    ):
        prefetch_related_objects(rounds, Prefetch(name, rows))


def round_log(round_: Round, narrator: Narrator, *, rehearsed: Iterable[Order] | None = None) -> RoundLog:
    """Until the round is resolved, only its opening shows: its orders are still secret.

    A dry run stores no orders, so it brings them as `rehearsed`.
    """
    opening = narrator.lines(load_events(round_.opening))
    if round_.events is None:
        return RoundLog(round_, opening, [])
    fetch_details([round_])
    orders = round_.orders.all() if rehearsed is None else rehearsed
    untold = {
        order.character.key: Turn(
            name=order.character.name,
            prose=order.prose,
            by_default=order.default and not order.character.npc,
            after_seal=order.after_seal,
            locked=order.locked,
        )
        for order in sorted(orders, key=lambda order: order.character.created)
        if order.character.key in narrator.names
    }
    turns = []
    for key, lines in groupby(_lines(round_, narrator), lambda line: line.turn):
        turn = untold.pop(key or "", None) or Turn(name=narrator.names.get(key or "", ""))
        turn.lines = list(lines)
        turns.append(turn)
    turns += [turn for turn in untold.values() if turn.prose or turn.after_seal]
    return RoundLog(round_, opening, turns, stands=round_.status == Status.RESOLVED and rehearsed is None)


def _lines(round_: Round, narrator: Narrator) -> list[LogLine]:
    notes = defaultdict(list)
    for correction in round_.corrections.all():
        notes[correction.event].append(_note(correction, narrator))
    return [
        LogLine(**{name: getattr(line, name) for name in _PARTS}, event=place, notes=tuple(notes[place]))
        for place, event in enumerate(load_events(round_.events))
        if (line := narrator.line(event))
    ]


def _note(correction: Correction, narrator: Narrator) -> Note:
    edit = correction.entry
    if not (edit and edit.character and edit.character.key in narrator.open_sheets):
        return Note(correction.note, undone=bool(edit and edit.undone))
    changes = word_changes(correction.round.encounter.campaign.ruleset, edit.data["changes"])
    return Note(correction.note, edit.character.name, tuple(changes), edit.undone)
