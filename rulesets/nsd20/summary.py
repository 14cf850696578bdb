"""A character at a glance."""

from collections.abc import Iterator
from functools import lru_cache

from rulesets.core.phrases import Phrase
from rulesets.core.summary import Gauge, Summary
from rulesets.nsd20.character import Fighter, res_of
from rulesets.nsd20.condition import DOWN, Health, Status
from rulesets.nsd20.phrases import _


def summary(one: Fighter) -> Summary:
    return _summary(one.condition.health, one.condition.states, res_of(one), one.sheet.max_res)


@lru_cache(maxsize=1024)
def _summary(health: Health, states: tuple[Status, ...], res: int, max_res: int) -> Summary:
    down = health in DOWN
    implied = {Status.HELPLESS} if down else set()
    return Summary(
        health=health.value,
        # The top rung says nothing of RES, and "unhurt" would read as if it did.
        looks="no_grave_wounds" if health is Health.UNHURT else health.value,
        states=tuple(sorted(state.value for state in set(states) - implied)),
        gauges=(Gauge("res", res, max_res),),
        down=down,
        dead=health is Health.DEAD,
        fit=res >= max_res and health is Health.UNHURT,
        travels=health in (Health.UNHURT, Health.WEAKENED) and res > 0,
        notes=tuple(_notes(health, res)),
        dying=health is Health.DYING,
    )


def _notes(health: Health, res: int) -> Iterator[Phrase]:
    if health is Health.UNHURT and res <= 0:
        yield _("At 0 RES or less, but with no grave wound: only a blow makes a character fall.")
    if res < 0 and health is not Health.DEAD:
        yield _("RES is below 0, and healing has to make up the difference first.")
    if health is Health.DYING:
        yield _(
            "The dying do not heal. Outside a fight, they stay dying until the GM changes their condition."
        )
    if health is Health.UNCONSCIOUS:
        yield _("Outside a fight, the unconscious recover RES, but only the GM can wake them.")
    if health is Health.INCAPACITATED:
        yield _(
            "The incapacitated recover RES, but only the end of a fight or the GM makes them Badly wounded."
        )
