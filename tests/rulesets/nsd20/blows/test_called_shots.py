import pytest

from rulesets.core.state import Place, State
from rulesets.nsd20.actions.arms.offensive import AIM
from rulesets.nsd20.options import Options
from tests.rulesets.nsd20.fights import RULES, Faces, fight, fighter
from tests.rulesets.nsd20.one_round import do, parts, play, rolled

LEVEL, ABOVE, BELOW = (0, -4, -4, -4), (0, -2, -4, -6), (0, -6, -4, 0)


def prices(state, attacker="ana", target="orc"):
    """For the body, the head, the arms and the legs."""
    orders = ({attacker: do("attack", target, aim=part)} for part in ("body", "head", "arms", "legs"))
    totals = (rolled(play(state, order, attack=2, ride=20), "attack").total for order in orders)
    return tuple(parts(total).get("called_shot", 0) for total in totals)


@pytest.mark.parametrize(
    ("heights", "sizes", "expected"),
    [
        ((0.999, 0), (1, 0), LEVEL),
        ((1.4, 0.4), (0, 0), ABOVE),  # a hair under 1 in floating point
        ((2, 3), (0, 0), BELOW),
        ((0, 0), (1, -1), ABOVE),
        ((0, 0), (1, 1), LEVEL),
        ((0, 0), (0, 2), BELOW),
        ((1, 0), (0, 2), LEVEL),
    ],
)
def test_a_meter_or_two_sizes_put_one_fighter_above_another(heights, sizes, expected):
    keys = ("ana", "orc")
    cast = {key: fighter(key, size=size) for key, size in zip(keys, sizes, strict=True)}
    places = [Place(key=key, side=key, height=height) for key, height in zip(keys, heights, strict=True)]
    assert prices(RULES.begin(State(cast, Options()), places, (), Faces()).state) == expected


@pytest.mark.parametrize(
    ("attacker", "target", "expected"),
    [
        ("ana", "imp", ABOVE),
        ("imp", "ana", BELOW),
        ("ana", "wolf", LEVEL),
        ("imp", "horse", LEVEL),
        ("ana", "orc", LEVEL),
    ],
)
def test_a_rider_is_above_only_those_on_foot(attacker, target, expected):
    heroes, foes = [fighter("ana"), fighter("horse")], [fighter("orc"), fighter("wolf"), fighter("imp")]
    state = fight(heroes, foes, mounts={"ana": "horse", "orc": "wolf"})
    assert prices(state, attacker, target) == expected


def test_a_rider_on_a_ledge_is_above_another_rider():
    cast = {key: fighter(key) for key in ("ana", "horse", "orc", "wolf")}
    places = [
        Place(key="ana", side="heroes", mount="horse", height=1),
        Place(key="horse", side="heroes", height=1),
        Place(key="orc", side="foes", mount="wolf"),
        Place(key="wolf", side="foes"),
    ]
    assert prices(RULES.begin(State(cast, Options()), places, (), Faces()).state) == ABOVE


def test_the_order_form_prices_each_part_but_the_body():
    assert [option.hint for option in AIM.options] == ["", "−4", "−4", "−4"]
