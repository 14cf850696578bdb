"""The odds on the order form, as far as their reader may know them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from django.utils.formats import number_format

from accounts.refusals import Invalid
from campaign.access import sees_numbers
from campaign.models import Character, Member
from campaign.rules import refusing, say
from combat.battle import Battle
from combat.orders import RawAction, read_actions, store_actions
from rulesets.core.documents import Action
from rulesets.core.narration import signed
from rulesets.core.odds import Measure, Odds, Scale
from rulesets.core.state import AnyState
from rulesets.dice.odds import TooManyWays


@dataclass(frozen=True)
class Alternative:
    """The order with one of its choices made this way."""

    label: str
    picked: bool
    actions: Sequence[RawAction]


@dataclass(frozen=True)
class Row:
    label: str
    cells: list[list[str]]  # each a figure, and perhaps a lesser one under it
    note: str = ""
    picked: bool = False


@dataclass(frozen=True)
class Table:
    corner: str
    columns: list[str]
    rows: list[Row]
    across: str = ""  # what the columns are values of


@dataclass(frozen=True)
class OddsCard:
    note: str = ""
    tables: list[Table] = field(default_factory=list)
    veiled: bool = False
    comparisons: list[Table] = field(default_factory=list)
    illegal: bool = False
    harms: bool = False  # its figures include damage

    @property
    def headline(self) -> Table | None:
        """The row that stays in sight: the chance of success comes first."""
        return replace(self.tables[0], rows=self.tables[0].rows[:1]) if self.tables else None

    @property
    def details(self) -> list[Table]:
        rest = [replace(first, rows=first.rows[1:]) for first in self.tables[:1] if first.rows[1:]]
        return [*rest, *self.tables[1:]]


@dataclass(frozen=True)
class Oddsmaker:
    battle: Battle
    reader: Member
    fighter: Character

    def card(
        self, actions: Sequence[RawAction], choices: Sequence[tuple[str, Sequence[Alternative]]]
    ) -> OddsCard | None:
        """None for an order that has nothing to roll against anyone."""
        try:
            odds = self.odds(actions)
        except Invalid as refusal:  # an appraisal has already said why
            return None if self.battle.ruleset.appraises else OddsCard(refusal.message, illegal=True)
        if odds is None:
            return None
        tables = [_across(scale) for scale in (odds.by_defense, odds.by_armor) if scale]
        if odds.measures:
            tables.append(Table("", _labels(odds.measures), [Row("", _cells(odds.measures))]))
        comparisons = [table for label, options in choices for table in self._compared(label, options, odds)]
        if choices and odds.by_defense:
            comparisons.append(_down(odds.by_defense))
        scale = odds.by_defense
        harms = not all(one.is_chance for one in (scale.steps[scale.marks[0]] if scale else odds.measures))
        return OddsCard(say(odds.note or ""), tables, scale is not None, comparisons, harms=harms)

    def _compared(self, label: str, options: Sequence[Alternative], picked: Odds) -> list[Table]:
        found = []
        for option in options:
            with suppress(Invalid):
                if odds := picked if option.picked else self.odds(option.actions):
                    found.append((option, _marked_like(picked, odds)))
        return _comparison(label, found) if len(found) > 1 else []

    def odds(self, raw: Sequence[RawAction]) -> Odds | None:
        """Unrounded. It refuses an illegal order."""
        battle = self.battle
        if not sees_numbers(self.reader, self.fighter):
            return None
        secret = {key for key, one in battle.fighters.items() if not sees_numbers(self.reader, one)}
        with refusing("illegal_order"):
            actions = read_actions(battle.ruleset, raw)
            try:
                return battle.ruleset.odds(self._state(actions), self.fighter.key, actions, secret)
            except TooManyWays as error:
                return Odds(note=error.phrase)

    def _state(self, actions: Sequence[Action]) -> AnyState:
        """With the price of changing an order that binds, if this one would pay it."""
        battle, key = self.battle, self.fighter.key
        state = battle.state_for(self.fighter) if self.reader.is_gm else battle.known_state
        standing = battle.orders.get(key)
        changed = standing is not None and standing.changed
        if standing and not changed and battle.is_bound(self.fighter):
            changed = standing.actions != store_actions(battle.ruleset.check_order(state, key, actions))
        assert state.fight
        return replace(state, fight=state.fight.model_copy(update={"changed": (key,) if changed else ()}))


def _marked_like(picked: Odds, other: Odds) -> Odds:
    """Each roll has its own marks, but choices can only be compared against the same numbers."""
    model, scale = picked.by_defense, other.by_defense
    if model and scale and scale.label == model.label and scale.steps.keys() >= set(model.marks):
        return replace(other, by_defense=replace(scale, marks=model.marks))
    return other


def _comparison(label: str, found: Sequence[tuple[Alternative, Odds]]) -> list[Table]:
    """Those that share their columns share a table."""
    tables: dict[tuple[str, ...], Table] = {}
    idle = []
    for option, odds in found:
        if scale := odds.by_defense:
            across, columns = say(scale.label), _marks(scale)
            cells = [_chance_and_damage(scale.steps[mark]) for mark in scale.marks]
        else:
            across, columns, cells = "", _labels(odds.measures), _cells(odds.measures)
        row = Row(option.label, cells, say(odds.note or ""), option.picked)
        if cells:
            tables.setdefault((across, *columns), Table(label, columns, [], across)).rows.append(row)
        else:
            idle.append(row)
    shown = list(tables.values()) or [Table(label, [""], [])]
    shown[-1].rows.extend(idle)
    return shown


def _across(scale: Scale) -> Table:
    by_measure = zip(*(scale.steps[mark] for mark in scale.marks), strict=True)
    rows = [Row(say(measures[0].label), _cells(measures)) for measures in by_measure]
    return Table("", _marks(scale), rows, say(scale.label))


def _down(scale: Scale) -> Table:
    rows = [Row(signed(value, plus=""), _cells(measures)) for value, measures in scale.steps.items()]
    return Table(say(scale.label), _labels(scale.steps[scale.marks[0]]), rows)


def _marks(scale: Scale) -> list[str]:
    return [signed(mark, plus="") for mark in scale.marks]


def _labels(measures: Sequence[Measure]) -> list[str]:
    return [say(measure.label) for measure in measures]


def _cells(measures: Sequence[Measure]) -> list[list[str]]:
    return [[_figure(measure)] for measure in measures]


def _chance_and_damage(measures: Sequence[Measure]) -> list[str]:
    return [_figure(measures[0]), *(_figure(one) for one in measures if not one.is_chance)]


def _figure(measure: Measure) -> str:
    """Only what is sure, or impossible, reads as 100% or 0%."""
    if not measure.is_chance:
        return number_format(f"{abs(measure.value):.1f}")
    percent = round(100 * measure.value, 9)
    figure = "<1" if 0 < percent < 1 else ">99" if 99 < percent < 100 else str(int(percent + 0.5))
    return f"{figure}%"
