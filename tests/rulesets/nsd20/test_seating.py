from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from rulesets.nsd20.melee.seating import best_seating


@st.composite
def tables(draw):
    people, seats = draw(st.integers(1, 5)), draw(st.integers(1, 5))
    merits = st.tuples(st.integers(0, 1), st.integers(0, 9))
    return [[draw(merits) for _ in range(seats)] for _ in range(people)]


@given(tables())
def test_no_other_seating_has_more_merit(merits):
    def worth(seating):
        taken = [merits[person][seat] for person, seat in enumerate(seating) if seat is not None]
        return [sum(column) for column in zip(*taken, strict=True)]

    people, seats = len(merits), len(merits[0])
    every = set(permutations([*range(seats), *[None] * (people - seats)], people))
    seating = best_seating(merits)
    assert tuple(seating) in every
    assert worth(seating) == max(map(worth, every))


def test_the_best_seating_may_give_the_first_person_their_worst_seat():
    merits = [[2, 3, 1, 1], [2, 5, 4, 1], [5, 3, 4, 3], [2, 3, 3, 1]]
    # 1 + 5 + 5 + 3 is 14, and none of the other 23 seatings reaches it.
    assert best_seating([[(merit,) for merit in row] for row in merits]) == [3, 1, 0, 2]
