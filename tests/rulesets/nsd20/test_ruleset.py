from tests.rulesets.nsd20.camps import camp
from tests.rulesets.nsd20.fights import RULES, fighter


def test_three_rounds_make_a_minute():
    assert 3 * RULES.round_seconds == 60


def test_the_site_is_told_to_offer_surprise_mounts_and_odds():
    assert (RULES.has_surprise, RULES.has_mounts, RULES.gives_odds) == (True, True, True)


def test_nobody_is_paired_outside_a_fight():
    assert RULES.pairs(camp(fighter("ana"))) == ()
