"""A character at a glance."""

from rulesets.core.summary import Gauge, Summary
from rulesets.core.totals import Modifier, Total
from rulesets.edad_de_piedra.character import Fighter, is_bleeding, is_dead, is_down, is_full, lost, res_of
from rulesets.edad_de_piedra.condition import Health
from rulesets.edad_de_piedra.phrases import _
from rulesets.edad_de_piedra.sheet import Attribute

ABANDONED = _("Left bleeding: without a healer, they will be dead by dawn.")


def summary(one: Fighter) -> Summary:
    health = one.condition.health
    return Summary(
        health=health.value,
        # The top rung reaches down to half of RES, and "unhurt" would read as if it were full.
        looks="going_strong" if health is Health.UNHURT else health.value,
        states=tuple(sorted(status.value for status in one.condition.states)),
        gauges=(Gauge("res", res_of(one), one.sheet.max_res),),
        down=is_down(one),
        dead=is_dead(one),
        fit=is_full(one),
        travels=health in (Health.UNHURT, Health.WOUNDED),
        notes=(ABANDONED,) if one.condition.abandoned else (),
        dying=is_down(one) and is_bleeding(one),
    )


def adjusted(one: Fighter) -> dict[str, Total]:
    return {
        name.value: Total.of(
            one.key, Modifier(name.value, getattr(one.sheet, name)), Modifier("coma", -points)
        )
        for name in Attribute
        if (points := lost(one, name))
    }
