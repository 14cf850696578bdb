import pytest

from rulesets.core.state import Fate
from rulesets.nsd20.condition import Status
from tests.rulesets.nsd20.fights import RULES
from tests.rulesets.nsd20.rounds import AXE, CROSSBOW, KNIFE, Played, Rigged, adjusted, duel


def ended(state, **fates):
    return Played(RULES.end(state, fates, Rigged()))


@pytest.mark.parametrize(
    ("health", "fate", "after", "told"),
    [
        ("unhurt", Fate.DEAD, "unhurt", []),
        ("dead", Fate.HELPED, "dead", []),
        ("incapacitated", Fate.LEFT, "badly_wounded", ["catches_breath"]),
        ("unconscious", Fate.HELPED, "badly_wounded", ["helped"]),
        ("dying", Fate.HELPED, "badly_wounded", ["helped"]),
        ("dying", Fate.LEFT, "dying", ["left"]),
        ("unconscious", Fate.DEAD, "dead", ["dies"]),
    ],
)
def test_a_fate_is_only_for_the_fallen_who_still_live(health, fate, after, told):
    end = ended(duel(health=health), ana=fate)
    assert (end.condition("ana").health, end.told("ana")) == (after, told)


@pytest.mark.parametrize("state", Status)
def test_only_fatigue_and_concealment_outlast_a_fight(state):
    lasts = state in ("tired", "exhausted", "obscured", "invisible")
    assert ended(duel(states=[state])).condition("ana").states == ((state,) if lasts else ())


def test_a_state_from_an_adjustment_ends_with_the_fight():
    assert ended(adjusted(duel(), "ana", state="invisible")).condition("ana").states == ()


def test_weapons_are_gathered_and_reloaded_and_the_stowed_stay_so():
    state = duel(AXE, KNIFE, CROSSBOW, dropped=["axe"], stowed=["knife"], unloaded=["crossbow"])
    after = ended(state).condition("ana")
    assert (after.dropped, after.unloaded, after.stowed) == ((), (), ("knife",))
