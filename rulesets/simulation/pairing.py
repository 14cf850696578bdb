"""Who, in a second set-up, stands for whom in the first. A copy of a fight has bandits of its own."""

from collections.abc import Sequence
from string import digits

from rulesets.simulation.tally import Fighter, Tally


def paired(tallies: Sequence[Tally]) -> Sequence[Tally]:
    """Those of one side whose names differ only in a number get one key and one name, in their order."""
    if len(tallies) != 2:
        return tallies
    first, second = (one.model_copy(deep=True) for one in tallies)
    shared = {one.key for one in first.fighters} & {one.key for one in second.fighters}
    spare = [one for one in second.fighters if one.key not in shared]
    for one in first.fighters:
        twin = next((other for other in spare if _kind(other) == _kind(one)), None)
        if twin and one.key not in shared:
            spare.remove(twin)
            twin.key = one.key
            twin.name = one.name = " / ".join(dict.fromkeys([one.name, twin.name]))
    return first, second


def _kind(one: Fighter) -> tuple[str, str]:
    return one.side, one.name.rstrip(digits).rstrip()
