import pytest
from pydantic import ValidationError

from rulesets.nsd20.options import Options


@pytest.mark.parametrize(
    ("name", "allowed", "refused"),
    [("minimum_recovery", [0, 1], [-1, 2]), ("maximum_load_from", [2.5, 5], [2.4, 5.1])],
)
def test_a_house_rules_number_stays_within_its_range(name, allowed, refused):
    assert [getattr(Options(**{name: value}), name) for value in allowed] == allowed
    for value in refused:
        with pytest.raises(ValidationError, match=name):
            Options(**{name: value})


def test_the_defaults_are_our_rulings():
    assert Options() == Options(
        critical_order="before_armor",
        negative_res=False,
        initiative="per_side",
        ranged_first=True,
        pairing="strict",
        minimum_recovery=1,
        healing_on_the_march="base_only",
        maximum_load_from=5,
    )
