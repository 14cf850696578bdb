"""Findings as bars, each with its margin drawn across its end."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from campaign.rules import say
from rulesets.simulation.findings import Row, Section, findings
from rulesets.simulation.margins import Estimate
from rulesets.simulation.tally import Tally


@dataclass(frozen=True)
class Bar:
    """Its lengths are shares of the chart's width, as SVG writes them."""

    figure: str
    value: str
    low: str
    high: str


@dataclass(frozen=True)
class Line:
    label: str
    bars: list[Bar | None]
    verdict: str
    differs: bool


@dataclass(frozen=True)
class Chart:
    title: str
    note: str
    lines: list[Line]
    folded: list[Line]


def charts(tallies: Sequence[Tally], party: Collection[str]) -> list[Chart]:
    """The fighters of other sides than the `party` are folded away: six bandits would fill a phone."""

    def lines(section: Section, *, folded: bool) -> list[Line]:
        return [
            _line(section, row)
            for row in section.rows
            if folded == bool(party and row.side is not None and row.side not in party)
        ]

    return [
        Chart(say(one.title), say(one.note or ""), lines(one, folded=False), lines(one, folded=True))
        for one in findings(tallies)
    ]


def _line(section: Section, row: Row) -> Line:
    # Chances fill the width at 100%, and averages at the section's longest.
    averages = [one.high for each in section.rows if not each.percent for one in each.estimates if one]
    full = 1 if row.percent else max(1, *averages) * 1.1

    def bar(estimate: Estimate) -> Bar:
        return Bar(say(row.figure(estimate)), *(f"{100 * number / full:.2f}%" for number in estimate))

    bars = [bar(one) if one else None for one in row.estimates]
    return Line(say(row.label), bars, say(row.verdict or ""), row.differs)
