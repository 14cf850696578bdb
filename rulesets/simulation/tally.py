"""Many runs, counted. Only counts are kept: chances and margins are worked out from them when shown."""

from collections.abc import Callable

from pydantic import BaseModel, Field

from rulesets.core.documents import Key
from rulesets.simulation.bout import Bout, fight_out
from rulesets.simulation.convalescence import Ward
from rulesets.simulation.luck import Luck
from rulesets.simulation.setups import Setup

USUAL_RUNS = 1000
LANGUAGES = ("en", "es")

Histogram = dict[int, int]  # how many runs gave each number


class Side(BaseModel):
    name: str
    wins: int = 0
    travels: Histogram = Field(default_factory=dict)  # days until all its survivors can


class Fighter(BaseModel):
    key: Key
    name: str
    side: str
    falls: int = 0
    dies: int = 0
    dies_or_left: int = 0  # dead, or dying with no winning side to help them
    fit: Histogram = Field(default_factory=dict)  # days, in the runs that they survived


class Tally(BaseModel):
    runs: int
    sides: list[Side]
    fighters: list[Fighter]
    draws: int = 0
    stalls: int = 0
    rounds: Histogram = Field(default_factory=dict)  # of the runs that did not stall
    remarks: list[dict[str, str]] = Field(default_factory=list)  # on healing, each by language


def simulate(setup: Setup, runs: int, seed: str, after_run: Callable[[], None] = lambda: None) -> Tally:
    """The same set-up, runs and seed always give the same tally."""
    characters, ward = setup.state.characters, Ward(setup)
    tally = Tally(
        runs=runs,
        sides=[Side(name=name) for name in setup.sides],
        fighters=[Fighter(key=one.key, name=characters[one.key].name, side=one.side) for one in setup.places],
    )
    for run in range(runs):
        luck = Luck(f"{run}:{seed}")
        bout = fight_out(setup, luck)
        if len(bout.standing) > 1:
            tally.stalls += 1
        else:
            tally.draws += not bout.standing
            _count(tally.rounds, bout.rounds)
        for side in tally.sides:
            _count_side(side, [one for one in tally.fighters if one.side == side.name], bout, ward, luck)
        after_run()
    tally.remarks = [{code: one.say(code) for code in LANGUAGES} for one in ward.remarks.values()]
    return tally


def _count_side(side: Side, fighters: list[Fighter], bout: Bout, ward: Ward, luck: Luck) -> None:
    setup, after = ward.setup, bout.after.characters
    side.wins += bout.standing == {side.name}
    alive = [one.key for one in fighters if not setup.rules.summary(after[one.key]).dead]
    waits = []
    for one in fighters:
        dead = one.key not in alive
        one.falls += one.key in bout.fallen
        one.dies += dead
        one.dies_or_left += dead or (one.key in bout.dying and side.name not in bout.standing)
        if not dead and side.name in (setup.party or setup.sides):
            mending = ward.mend(after[one.key], alive, luck.fraction())
            _count(one.fit, mending.fit)
            waits.append(mending.travels)
    if waits:
        _count(side.travels, max(waits))


def _count(histogram: Histogram, value: int) -> None:
    histogram[value] = histogram.get(value, 0) + 1
