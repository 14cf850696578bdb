"""Walks through the orders without dice, to see where they bring everyone and which blows will reach."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulesets.core.documents import Key
from rulesets.nsd20.actions.base import Orders, Threat
from rulesets.nsd20.fight import Pair
from rulesets.nsd20.gear import Kind
from rulesets.nsd20.melee.opponents import partners
from rulesets.nsd20.melee.outnumbering import counts_against
from rulesets.nsd20.round import Round
from rulesets.nsd20.space import in_reach, speed_of


@dataclass(slots=True)
class Foresight:
    ends: dict[Key, float]
    spots: dict[Key, float] = field(default_factory=dict)
    targets: dict[Key, Key] = field(default_factory=dict)  # hand to hand; a mount stands for its rider
    reaching: set[Key] = field(default_factory=set)  # those of them whose blow will get there
    shooting: set[Key] = field(default_factory=set)
    leaving: set[Key] = field(default_factory=set)  # they break away before any blow of their own
    standing: tuple[Pair, ...] = ()  # last round's pairs that still hold as this one opens


class _Swing(NamedTuple):
    key: Key
    threat: Threat
    spots: dict[Key, float]  # everyone's, at that moment


def foresee(round_: Round, orders: Orders, turns: Sequence[Key]) -> Foresight:
    seen = Foresight(round_.spots(), standing=round_.standing_pairs())
    swings = _walk(round_, orders, turns, seen)
    paired = partners(seen.standing)
    struck_at: dict[Key, float] = {}
    stood_at: dict[Key, float] = {}  # whoever means to leave is still in the melee for the blows before that
    for key, (target, weapon), spots in swings:
        foe, at, target_at = round_.rider_of(target) or target, spots[key], spots[target]
        if not counts_against(round_, key, foe):
            continue
        seen.targets[key], seen.spots[key] = foe, at
        for partner in (*paired.get(key, ()), *paired.get(foe, ())):
            stood_at.setdefault(partner, spots[partner])
        if weapon.kind is Kind.POLEARM and not in_reach(at, target_at):
            target_at = seen.ends[target]
        if in_reach(at, target_at):
            seen.reaching.add(key)
            struck_at.setdefault(foe, target_at)
    seen.spots = seen.ends | stood_at | struck_at | seen.spots
    return seen


def _walk(round_: Round, orders: Orders, turns: Sequence[Key], seen: Foresight) -> list[_Swing]:
    at, swings = seen.ends, []
    for key in turns:
        has_struck, mount = False, round_.mount_of(key)
        for action in orders.get(key, ()):
            at[key] = action.ends_at(key, at, _speed_on(round_, key, mount))
            if mount := action.ends_on(key, at, mount):
                at[mount] = at[key]
            if action.breaks_away and not has_struck:
                seen.leaving.add(key)
            threat = action.threat(round_.fighters[key])
            if threat and threat.weapon.ranged:
                seen.shooting.add(key)
            elif threat and threat.target in at:
                swings.append(_Swing(key, threat, dict(at)))
                has_struck = True
    return swings


def _speed_on(round_: Round, key: Key, mount: Key | None) -> float:
    if mount == round_.mount_of(key):
        return round_.speed(key)
    return speed_of(key, round_.places | {key: round_.places[key].amended({"mount": mount})}, round_.fighters)
