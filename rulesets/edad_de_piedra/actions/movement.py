"""Moving, fleeing and getting up."""

from math import copysign
from typing import Literal, Self

from rulesets.core.choices import Amount, Option, Pick
from rulesets.core.documents import Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.events import Event, Figure, Tone
from rulesets.core.phrases import Phrase
from rulesets.edad_de_piedra.actions.base import (
    Deed,
    Fields,
    Phase,
    absence,
    meters,
    refuse,
    targets,
)
from rulesets.edad_de_piedra.character import has, speed, without_states
from rulesets.edad_de_piedra.condition import Status
from rulesets.edad_de_piedra.fight import REACH, EdadState, Ground
from rulesets.edad_de_piedra.phrases import _
from rulesets.edad_de_piedra.rolls import Purpose, passed
from rulesets.edad_de_piedra.round import Round
from rulesets.edad_de_piedra.sheet import Attribute


def toward(start: float, goal: float, most: float, short: float = REACH) -> float:
    """Where a move of at most so many meters ends, stopping this short of its goal."""
    return start + copysign(min(most, max(0, abs(goal - start) - short)), goal - start)


def go(round_: Round, key: Key, goal: float, short: float = 0) -> None:
    start = round_.at(key)
    round_.move(key, toward(start, goal, speed(round_.fighters[key]), short))
    if round_.at(key) != start:
        round_.moved.add(key)
        round_.tell(Event("moves", key, figures={"at": Figure(round_.at(key))}, tone=Tone.QUIET))


class Going(Deed):
    PHASE = Phase.MOVEMENT
    ON_FOOT = True

    to: float | None = None

    def check(self, ground: Ground, key: Key) -> Self:
        one = ground.fighters[key]
        if self.to is not None and round(abs(self.to - ground.at(key)), 6) > speed(one):
            raise IllegalOrder(
                _("{name} can move at most {limit} m.", name=one.name, limit=speed(one)), field="to"
            )
        return super().check(ground, key)

    def toward(self, name: str) -> Phrase:
        return _("{action}: toward {target}", action=self.TITLE, target=name)

    def describe(self, state: EdadState, key: Key) -> Phrase:
        if self.to is None:
            return super().describe(state, key)
        return _("{action}: to {spot}", action=self.TITLE, spot=meters(self.to))


class Move(Going):
    """To a spot, or else toward someone."""

    TITLE = _("Move")
    HINT = _("−5 to an attack this round")
    TUCKED = False

    do: Literal["move"] = "move"
    target: Key | None = None

    @classmethod
    def offer(cls, ground: Ground, key: Key) -> Fields | None:
        at, most = ground.at(key), speed(ground.fighters[key])
        others = [
            one
            for one in (*ground.foes(key), *ground.allies(key))
            if not ground.in_reach(key, one) and not absence(ground, one)
        ]
        if not others:
            return (_spots(ground, key),)
        pick = Pick("target", _("Toward"), targets(ground, key, others).options)
        return pick, Amount("to", _("Or to this spot (m)"), at - most, at + most, tucked=True)

    def check(self, ground: Ground, key: Key) -> Self:
        if self.to is None and self.target is None:
            raise IllegalOrder(_("Say where to move, or toward whom."), field="to")
        checked = self if self.to is None else self.model_copy(update={"target": None})
        refuse(ground, key, checked.bar(ground, key) or ("is_locked" if ground.is_locked(key) else None))
        return Going.check(checked, ground, key)

    def bar(self, ground: Ground, key: Key) -> str | None:
        return super().bar(ground, key) or (absence(ground, self.target) if self.target else None)

    def play(self, round_: Round, key: Key) -> None:
        if self.to is not None:
            go(round_, key, self.to)
        elif self.target:
            go(round_, key, round_.at(self.target), REACH)


class Flee(Going):
    TITLE = _("Flee")
    HINT = _("Dexterity against 15")
    TUCKED = False

    do: Literal["flee"] = "flee"

    @classmethod
    def offer(cls, ground: Ground, key: Key) -> Fields | None:
        return (_spots(ground, key),) if ground.is_locked(key) else None

    def play(self, round_: Round, key: Key) -> None:
        check = round_.hard_check(key, Purpose.FLEE, Attribute.DEXTERITY, *round_.for_changing(key))
        round_.tell(Event("flees" if passed(check) else "fails_to_flee", key, workings=(check,)))
        (round_.escaped if passed(check) else round_.cornered).add(key)
        if passed(check) and self.to is not None:
            go(round_, key, self.to)


def _spots(ground: Ground, key: Key) -> Pick:
    """Every whole step, the farthest from the likeliest foe first."""
    at, most = ground.at(key), speed(ground.fighters[key])
    threat = next((ground.at(foe) for foe in ground.foes(key)), at)
    spots = sorted((round(at + step, 6) for step in range(-most, most + 1)), key=lambda to: -abs(to - threat))
    return Pick("to", _("To"), tuple(Option(str(to), meters(to)) for to in spots))


class Stand(Deed):
    TITLE = _("Get up")
    HINT = _("−5 to an attack this round")
    PHASE = Phase.MOVEMENT
    TUCKED = False

    do: Literal["stand"] = "stand"

    def bar(self, ground: Ground, key: Key) -> str | None:
        return super().bar(ground, key) or (None if has(ground.fighters[key], Status.PRONE) else "no_need")

    def play(self, round_: Round, key: Key) -> None:
        round_.fighters[key] = without_states(round_.fighters[key], Status.PRONE)
        round_.moved.add(key)
        round_.tell(Event("stands", key))
