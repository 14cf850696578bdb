"""Finds a round's melees and sets who is on whom, before anyone's turn."""

from collections.abc import Collection, Iterator, Sequence

from rulesets.core.documents import Key
from rulesets.nsd20.fight import Pair, pair
from rulesets.nsd20.melee.foresight import Foresight
from rulesets.nsd20.melee.lines import Lines
from rulesets.nsd20.melee.split import Melee, split
from rulesets.nsd20.options import Pairing
from rulesets.nsd20.round import Round
from rulesets.nsd20.space import in_reach


def draw_lines(round_: Round, seen: Foresight, ranked: Sequence[Key]) -> None:
    """`ranked` is everyone, in initiative order."""
    standing = seen.standing
    engaged = {*seen.targets, *seen.targets.values(), *(key for two in standing for key in two)}
    lines = round_.lines = Lines(engaged, seen.spots, seen.ends, seen.shooting)
    kept = {
        (one, other)
        for one, other in standing
        if in_reach(seen.spots[one], seen.spots[other]) and not seen.leaving & {one, other}
    }
    strict = round_.options.pairing is Pairing.STRICT
    in_melees = _split_melees(round_, seen, ranked, kept) if strict else set()
    if not strict:
        lines.locked = {two for two in kept if all(seen.targets.get(key, key) in two for key in two)}
    # The rest strike whom they declared: under strict pairing, a foe who is only passing by.
    for key in ranked:
        if (
            key in seen.reaching
            and key not in in_melees
            and (not strict or lines.has_room(seen.targets[key]))
        ):
            lines.set_on(key, seen.targets[key])


def _split_melees(round_: Round, seen: Foresight, ranked: Sequence[Key], kept: set[Pair]) -> set[Key]:
    """Pairs off every melee, and gives all who are in one."""
    lines, members, pairs = round_.lines, set[Key](), list[Pair]()
    for front in _fronts(round_, seen, kept):
        for keys in _chains(round_, seen, [key for key in ranked if key in front]):
            sides = {key: round_.places[key].side for key in keys}
            pairs += split(Melee(sides, seen.spots, seen.targets, kept))
            members.update(keys)
    # Only a fighter beset by several sides can run out of room here.
    for one, other in sorted(pairs, key=lambda two: pair(*two) not in kept):
        if lines.has_room(one) and lines.has_room(other):
            lines.set_on(one, other)
            lines.set_on(other, one)
            lines.locked.add(pair(one, other))
    return members


def _fronts(round_: Round, seen: Foresight, kept: Collection[Pair]) -> list[set[Key]]:
    """Those who are engaged, for each two sides that are at blows. Ours: a third side is a fight apart."""
    fronts: dict[Pair, set[Key]] = {}

    def front(one: Key, other: Key) -> set[Key]:
        return fronts.setdefault(pair(round_.places[one].side, round_.places[other].side), set())

    for two in kept:
        front(*two).update(two)
    for key, foe in seen.targets.items():
        front(key, foe).update((key, foe) if key in seen.reaching else (key,))
    return [fronts[sides] for sides in sorted(fronts)]


def _chains(round_: Round, seen: Foresight, engaged: list[Key]) -> Iterator[list[Key]]:
    """The melees: whoever is within reach of a foe is in that foe's. Each keeps the order given."""
    while engaged:
        chain, engaged, order = engaged[:1], engaged[1:], engaged
        for link in chain:  # it grows as it is read
            side, at = round_.places[link].side, seen.spots[link]
            near = [
                key for key in engaged if round_.places[key].side != side and in_reach(at, seen.spots[key])
            ]
            chain += near
            engaged = [key for key in engaged if key not in near]
        if len(chain) > 1:
            yield [key for key in order if key in chain]
