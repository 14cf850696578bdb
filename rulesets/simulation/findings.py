"""One tally or several as rows of figures side by side, for a page or a terminal to lay out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil

from rulesets.core.phrases import Numeral, Phrase, _
from rulesets.simulation.bout import MOST_ROUNDS
from rulesets.simulation.convalescence import HORIZON_DAYS, NEVER
from rulesets.simulation.margins import Estimate, chance, difference, mean, within_margin
from rulesets.simulation.pairing import paired
from rulesets.simulation.tally import Histogram, Tally

MOST_BARS = 8


@dataclass(frozen=True, slots=True)
class Row:
    label: Phrase | str
    estimates: list[Estimate | None]  # for each set-up; None where it has no such figure
    percent: bool = True
    side: str | None = None  # in a row of one fighter's chances

    def figure(self, estimate: Estimate) -> Phrase:
        value, low, high = map(self._number, estimate)
        if self.percent:
            return _("{value}% ({low}–{high})", value=value, low=low, high=high)
        return _("{value} ({low}–{high})", value=value, low=low, high=high)

    @property
    def gap(self) -> Estimate | None:
        first, second = (*self.estimates, None)[:2]
        return difference(first, second) if first and second else None

    @property
    def differs(self) -> bool:
        return self.gap is not None and not within_margin(self.gap)

    @property
    def verdict(self) -> Phrase | None:
        if (gap := self.gap) is None:
            return None
        if within_margin(gap):
            return _("The difference is within the margin.")
        size = self._number(abs(gap.value))
        amount = _("{number} points", number=size) if self.percent else size
        if gap.value > 0:
            return _("B is higher by {amount}.", amount=amount)
        return _("B is lower by {amount}.", amount=amount)

    def _number(self, value: float) -> Numeral:
        return Numeral(f"{value * 100 if self.percent else value:.1f}")


@dataclass(frozen=True, slots=True)
class Section:
    title: Phrase
    note: Phrase | None
    rows: list[Row]


# Of one tally: each row's identity, label and figure.
_Figures = Iterator[tuple[str, Phrase | str, Estimate | None]]


def findings(tallies: Sequence[Tally]) -> list[Section]:
    tallies = paired(tallies)

    def rows(
        figures: Callable[[Tally], _Figures], *, percent: bool = True, sides: Mapping[str, str] | None = None
    ) -> list[Row]:
        found: dict[str, Row] = {}
        for column, tally in enumerate(tallies):
            for key, label, estimate in figures(tally):
                found.setdefault(key, Row(label, [None] * len(tallies), percent)).estimates[column] = estimate
        return [replace(row, side=(sides or {}).get(key)) for key, row in found.items() if any(row.estimates)]

    def of_fighters(count: str) -> list[Row]:
        return rows(
            lambda all_: ((f.key, f.name, chance(getattr(f, count), all_.runs)) for f in all_.fighters),
            sides={one.key: one.side for tally in tallies for one in tally.fighters},
        )

    left = any(one.dies_or_left > one.dies for tally in tallies for one in tally.fighters)
    spans = _spans([number for tally in tallies for number in tally.rounds])
    sections = [
        Section(_("Who wins"), None, rows(_wins) + _seen(rows(_undecided))),
        Section(_("Chance of falling"), None, of_fighters("falls")),
        Section(
            _("Chance of dying"),
            _("During the fight. Whoever is still alive at its end is helped."),
            of_fighters("dies"),
        ),
        Section(
            _("Chance of dying, or of being left to die"),
            _("If the winners help only their own."),
            of_fighters("dies_or_left") if left else [],
        ),
        Section(
            _("Rounds"),
            _("Of the fights that came to an end."),
            rows(lambda one: iter([("", _("On average"), mean(one.rounds, MOST_ROUNDS))]), percent=False)
            + rows(lambda one: _lengths(one, spans)),
        ),
        Section(
            _("Days of convalescence"),
            _(
                "On average, for survivors who rest in the care of their side's best doctor, if it has one. "
                "It counts those who mend within {days} days.",
                days=HORIZON_DAYS,
            ),
            rows(lambda one: _mending(one, days), percent=False),
        ),
        Section(
            _("Chance that {days} days are not enough", days=HORIZON_DAYS),
            _("Some wounds never mend without a doctor, or without the GM's word."),
            _seen(rows(lambda one: _mending(one, beyond_horizon))),
        ),
    ]
    return [section for section in sections if section.rows]


def days(histogram: Histogram) -> Estimate | None:
    """Of those who mend at all: the others would swamp the mean."""
    return mean({number: times for number, times in histogram.items() if number < NEVER}, HORIZON_DAYS)


def beyond_horizon(histogram: Histogram) -> Estimate | None:
    return chance(histogram.get(NEVER, 0), sum(histogram.values())) if histogram else None


def _seen(rows: list[Row]) -> list[Row]:
    """Without what never happened."""
    return [row for row in rows if any(one and one.value for one in row.estimates)]


def _wins(tally: Tally) -> _Figures:
    return ((side.name, side.name, chance(side.wins, tally.runs)) for side in tally.sides)


def _undecided(tally: Tally) -> _Figures:
    yield "draws", _("Nobody is left standing"), chance(tally.draws, tally.runs)
    yield "stalls", _("Undecided after {rounds} rounds", rounds=MOST_ROUNDS), chance(tally.stalls, tally.runs)


def _spans(numbers: list[int]) -> list[range]:
    if not numbers:
        return []
    width = ceil((max(numbers) - min(numbers) + 1) / MOST_BARS)
    return [range(start, start + width) for start in range(min(numbers), max(numbers) + 1, width)]


def _lengths(tally: Tally, spans: list[range]) -> _Figures:
    ended = sum(tally.rounds.values())
    for span in spans if ended else ():
        label = f"{span[0]}–{span[-1]}" if span[1:] else str(span[0])
        yield label, label, chance(sum(tally.rounds.get(number, 0) for number in span), ended)


def _mending(tally: Tally, measure: Callable[[Histogram], Estimate | None]) -> _Figures:
    for side in tally.sides:
        yield f"side {side.name}", _("{name}: until all can travel", name=side.name), measure(side.travels)
    for one in tally.fighters:
        yield f"fighter {one.key}", _("{name}: until fit", name=one.name), measure(one.fit)
