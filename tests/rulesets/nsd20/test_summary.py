import pytest

from tests.rulesets.nsd20.fights import RULES, fighter


@pytest.mark.parametrize(
    ("health", "res", "flags"),
    [
        ("unhurt", 20, {"fit", "travels"}),
        ("unhurt", 19, {"travels"}),
        ("unhurt", 1, {"travels"}),
        ("unhurt", 0, set()),
        ("weakened", 20, {"travels"}),
        ("badly_wounded", 20, set()),
        ("incapacitated", 20, set()),
        ("unconscious", 20, {"down"}),
        ("dying", 0, {"down", "dying"}),
        ("dead", 0, {"down", "dead"}),
    ],
)
def test_who_is_fit_able_to_travel_down_dying_or_dead(health, res, flags):
    summary = RULES.summary(fighter("ana", health=health, res=res))
    assert {flag for flag in ("fit", "travels", "down", "dying", "dead") if getattr(summary, flag)} == flags
    assert summary.looks == ("no_grave_wounds" if health == "unhurt" else health)


@pytest.mark.parametrize(("health", "states"), [("unhurt", ("helpless", "prone")), ("dying", ("prone",))])
def test_the_fallen_are_not_also_listed_as_helpless(health, states):
    assert RULES.summary(fighter("ana", health=health, states=["prone", "helpless"])).states == states


@pytest.mark.parametrize(
    ("health", "res", "words"),
    [
        ("unhurt", 1, []),
        ("unhurt", 0, ["only a blow"]),
        ("unhurt", -1, ["only a blow", "below 0"]),
        ("badly_wounded", 0, []),
        ("incapacitated", 5, ["only the end of a fight"]),
        ("unconscious", 5, ["only the GM can wake"]),
        ("dying", 0, ["do not heal"]),
        ("dead", -1, []),
    ],
)
def test_a_note_is_given_only_where_it_applies(health, res, words):
    notes = RULES.summary(fighter("ana", health=health, res=res)).notes
    assert len(notes) == len(words)
    assert all(some in str(note) for some, note in zip(words, notes, strict=True))
