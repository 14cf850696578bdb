"""Knocking down and holding, and the ways out of both. None of it does damage."""

from typing import Literal

from rulesets.core.documents import Key
from rulesets.core.events import Event, Tone, Working
from rulesets.core.totals import Modifier, Total
from rulesets.edad_de_piedra.actions.base import Assault, Deed, Phase
from rulesets.edad_de_piedra.attacks import offense
from rulesets.edad_de_piedra.character import attribute, has, is_down, skill
from rulesets.edad_de_piedra.condition import Status
from rulesets.edad_de_piedra.fight import Ground
from rulesets.edad_de_piedra.phrases import _
from rulesets.edad_de_piedra.rolls import HARD, Purpose, checked, difficulty, passed, verdict
from rulesets.edad_de_piedra.round import Round
from rulesets.edad_de_piedra.sheet import Attribute, Skill
from rulesets.edad_de_piedra.wounds import afflict


def _brawn(round_: Round, key: Key) -> tuple[Modifier, Modifier]:
    return attribute(round_.fighters[key], Attribute.STRENGTH), skill(round_.fighters[key], Skill.BRAWL)


def _opposed(round_: Round, total: Total, key: Key) -> tuple[Working, Working]:
    """Both sides of the roll. A tie goes to the defender."""
    one = round_.fighters[key]
    if key in round_.dodging and not has(one, Status.GRAPPLED):
        parts = [attribute(one, Attribute.DEXTERITY), skill(one, Skill.DODGE), *round_.for_changing(key)]
    else:
        parts = [attribute(one, Attribute.ENDURANCE)]
    against = round_.roll(key, Purpose.RESIST, *parts)
    won = total.value > against.value
    attack = Working(Purpose.ATTACK.value, total, against, "hit" if won else "miss")
    return attack, verdict(Purpose.RESIST, against, total, passed=not won)


class Wrestle(Assault):
    def wins(self, round_: Round, key: Key, kinds: tuple[str, str], *more: Modifier) -> bool:
        total = offense(round_, key, self.target, *_brawn(round_, key), *more, melee=True)
        workings = _opposed(round_, total, self.target)
        won = passed(workings[0])
        round_.tell(Event(kinds[0] if won else kinds[1], key, self.target, workings=workings, overt=True))
        return won


class KnockDown(Wrestle):
    TITLE = _("Knock down")
    HINT = _("+5 after a charge")

    do: Literal["knock_down"] = "knock_down"

    def play(self, round_: Round, key: Key) -> None:
        charge = [Modifier("charge", 5)] if round_.charging.get(key) == self.target else []
        if self.wins(round_, key, ("rams", "fails_to_ram"), *charge):
            afflict(round_, self.target, Status.PRONE)


class Grapple(Wrestle):
    TITLE = _("Grapple")
    HINT = _("goes last in the melee")
    PHASE = Phase.GRAPPLES

    do: Literal["grapple"] = "grapple"

    def play(self, round_: Round, key: Key) -> None:
        if self.wins(round_, key, ("grabs", "fails_to_grab")):
            round_.held_by[self.target] = key
            afflict(round_, self.target, Status.GRAPPLED)


class BreakFree(Deed):
    TITLE = _("Break free")
    PHASE = Phase.MELEE
    ALONE = True
    TUCKED = False

    do: Literal["break_free"] = "break_free"

    def bar(self, ground: Ground, key: Key) -> str | None:
        one = ground.fighters[key]
        return "is_down" if is_down(one) else None if has(one, Status.GRAPPLED) else "no_need"

    def play(self, round_: Round, key: Key) -> None:
        parts, holder = (*_brawn(round_, key), *round_.for_changing(key)), round_.held_by.get(key)
        workings: tuple[Working, ...]
        if holder:  # `loosen` has already ended any hold that cannot be kept
            workings = _opposed(round_, round_.roll(key, Purpose.ATTACK, *parts), holder)
        else:  # held by something of the GM's, such as a snare
            workings = (checked(Purpose.CHECK, round_.roll(key, Purpose.CHECK, *parts), difficulty(HARD)),)
        if passed(workings[0]):
            round_.release(key)
        round_.tell(Event("breaks_free" if passed(workings[0]) else "stays_held", key, workings=workings))


class Dodge(Deed):
    TITLE = _("Dodge")
    HINT = _("against knockdowns and grapples")
    PHASE = Phase.MELEE
    ALONE = True

    do: Literal["dodge"] = "dodge"

    def brace(self, round_: Round, key: Key) -> None:
        round_.dodging.add(key)

    def play(self, round_: Round, key: Key) -> None:
        round_.tell(Event("dodges", key, tone=Tone.QUIET))
