from typing import Literal

from rulesets.nsd20.actions.wait import Wait
from tests.rulesets.nsd20.rounds import hit


def test_any_kind_of_action_can_be_named_as_a_fallback_as_soon_as_it_is_defined():
    class Taunt(Wait):
        do: Literal["taunt"] = "taunt"

    assert hit("orc", fallback={"do": "taunt"}).fallback == Taunt()
