"""Gives people seats so that their merits add up to the most: the assignment problem."""

from collections.abc import Sequence

Merits = Sequence[int]  # none is negative, and any gain in one outweighs all those after it


def best_seating(merits: Sequence[Sequence[Merits]]) -> list[int | None]:
    """`merits[person][seat]` in, each person's seat out. With too few seats, some get None."""
    people, seats = len(merits), len(merits[0])
    # Written as the digits of one number, in a base that no sum of them reaches.
    shift = (people * max([max(map(max, row)) for row in merits])).bit_length()
    standing_room = [0] * max(0, people - seats)
    costs = [[-_as_number(one, shift) for one in row] + standing_room for row in merits]
    seat_of = {person: seat for seat, person in _cheapest(costs).items() if seat < seats}
    return [seat_of.get(person) for person in range(people)]


def _as_number(merits: Merits, shift: int) -> int:
    number = 0
    for merit in merits:
        number = (number << shift) + merit
    return number


def _cheapest(costs: Sequence[Sequence[int]]) -> dict[int, int]:
    """Who is in each seat, by the Hungarian method: each newcomer starts the cheapest chain of changes."""
    seats = range(len(costs[0]))
    price = [0] * len(seats)
    sitter: dict[int, int] = {}
    for person, own in enumerate(costs):
        open_ = {seat: own[seat] + price[seat] for seat in seats}  # the cheapest known chain to each
        closed: dict[int, int] = {}
        vacated: dict[int, int] = {}  # the seat left by whoever would move into this one
        while (seat := min(open_, key=open_.__getitem__)) in sitter:
            closed[seat] = open_.pop(seat)
            theirs = costs[sitter[seat]]
            so_far = closed[seat] - theirs[seat] - price[seat]
            for other, known in open_.items():
                if (cost := so_far + theirs[other] + price[other]) < known:
                    open_[other], vacated[other] = cost, seat
        for other, cost in closed.items():
            price[other] += open_[seat] - cost
        while seat in vacated:
            sitter[seat] = sitter[vacated[seat]]
            seat = vacated[seat]
        sitter[seat] = person
    return sitter
