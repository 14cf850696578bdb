from collections import Counter
from dataclasses import replace
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulesets.core.gametime import DAWN, DAY, HOUR
from rulesets.core.routines import RESTING, Routine, Stretch
from rulesets.core.state import State
from rulesets.dice.sources import KeyedDice
from rulesets.nsd20 import clock
from rulesets.nsd20.character import changed, fatigue_of
from rulesets.nsd20.options import Options
from tests.rulesets.nsd20.fights import RULES, Faces, fighter, read

KEYS = ("ana", "bruno", "carla")
steady = settings(derandomize=True, deadline=None, max_examples=80)

stretches = st.builds(
    Stretch, start=st.integers(0, 23).map(HOUR.__mul__), activity=st.sampled_from(RULES.activities)
)
routines = st.just(RESTING) | st.builds(
    Routine, stretches=st.lists(stretches, max_size=4, unique_by=lambda one: one.start)
)
moments = st.integers(0, 5 * DAY) | st.integers(0, 120).map(HOUR.__mul__)


@st.composite
def camps(draw):
    cast = {}
    for key in KEYS:
        one = fighter(
            key,
            load_kg=draw(st.sampled_from((0, 30, 50, 60))),
            routine=draw(routines),
            res=draw(st.integers(-2, 20)),
            health=draw(st.sampled_from(("unhurt", "badly_wounded", "weakened", "unconscious"))),
            states=draw(st.sampled_from(([], ["tired"], ["exhausted"]))),
            skills={"medicine": draw(st.integers(0, 12))},
        )
        doctors = draw(st.lists(st.sampled_from(KEYS), max_size=2, unique=True))
        cast[key] = changed(one, doctors=tuple(doctors))
    return State(cast, Options(healing_on_the_march=draw(st.sampled_from(("base_only", "full")))))


@pytest.mark.slow
@steady
@given(camps(), st.lists(moments, min_size=3).map(sorted), st.text(max_size=3))
def test_any_way_of_cutting_a_span_gives_the_same_conditions_and_events(camp, times, secret):
    state, events, dice = camp, [], KeyedDice(secret, "clock")
    for start, end in pairwise(times):
        outcome = RULES.pass_time(state, start, end, dice)
        state, events = outcome.state, [*events, *outcome.events]
    whole = RULES.pass_time(camp, times[0], times[-1], dice)
    assert (state, tuple(events)) == (whole.state, whole.events)
    assert [event.at for event in events] == sorted(event.at for event in events)
    english, spanish = (read(events, KEYS, KEYS, language) for language in ("en", "es"))
    assert len(english) == len(events) + sum(len(event.workings) for event in events)
    assert not set(english) & set(spanish)


@steady
@given(camps(), moments)
def test_a_timer_is_set_for_when_the_change_happens(camp, now):
    camp = replace(camp, characters={"ana": changed(camp.characters["ana"], doctors=())})

    def level(time):
        return fatigue_of(RULES.pass_time(camp, now, time, Faces()).state.characters["ana"])

    timers = {timer.at for timer in RULES.stamina(camp, "ana", now).timers}
    events = RULES.pass_time(camp, now, now + 2 * DAY, Faces()).events
    assert timers == {event.at for event in events if event.kind.startswith(("tired", "exh", "rest", "half"))}
    for at in timers:
        assert len({level(max(now, at - 1)), level(at), level(at + 1)}) > 1 or is_undone_at_once(events, at)


def is_undone_at_once(events, at):
    """A rest that is broken by a strain eases exhaustion and brings it back in the same second."""
    return [event.kind for event in events if event.at == at][-2:] == ["half_rested", "exhausted_by_strain"]


@settings(steady, max_examples=25)
@given(camps())
def test_prospects_sum_to_1_and_hold_what_the_dice_bring(camp):
    times = [DAWN, DAWN + 30 * HOUR, DAWN + 3 * DAY]
    for time, odds in zip(times, RULES.prospects(camp, "ana", DAWN, times), strict=True):
        assert sum(odds.values()) == pytest.approx(1)
        after = RULES.pass_time(camp, DAWN, time, KeyedDice("", "clock")).state
        assert RULES.summary(after.characters["ana"]) in odds


class Fallen:
    """Dice with a face for each roller and action."""

    def __init__(self, faces):
        self.faces = faces

    def roll(self, roller, purpose, action=""):
        return lambda sides: self.faces[roller, action]


def brute_force(camp, rolls, end):
    ends = (
        RULES.pass_time(camp, DAWN, end, Fallen(dict(zip(rolls, faces, strict=True)))).state
        for faces in product(range(1, 21), repeat=len(rolls))
    )
    tally = Counter(RULES.summary(state.characters["ana"]) for state in ends)
    return {summary: count / tally.total() for summary, count in tally.items()}


@pytest.mark.slow
@settings(steady, max_examples=8)
@given(camps(), st.booleans())
def test_prospects_equal_trying_every_face(camp, together):
    """Two doctors for one dawn, or one for two."""
    doctors, days = (("bruno", "carla"), 1) if together else (("bruno",), 2)
    cast = {
        key: changed(one, doctors=doctors if key == "ana" else ()) for key, one in camp.characters.items()
    }
    camp, end = replace(camp, characters=cast), DAWN + days * DAY + HOUR
    rolls = [(doctor, f"{day + 1} ana") for doctor in doctors for day in range(days)]
    assert next(RULES.prospects(camp, "ana", DAWN, [end])) == pytest.approx(brute_force(camp, rolls, end))


def test_prospects_follow_the_healing_of_a_wounded_doctor():
    ana = changed(fighter("ana", max_res=100, res=50), doctors=("bruno",))
    bruno = changed(fighter("bruno", health="badly_wounded", skills={"medicine": 0}), doctors=("carla",))
    camp = State({"ana": ana, "bruno": bruno, "carla": fighter("carla", skills={"medicine": 0})}, Options())
    (odds,) = RULES.prospects(camp, "ana", DAWN, [DAWN + 2 * DAY])
    # He fails on 2 to 11, and then succeeds on a 10 if he has been cured, or else on a 12.
    second_try = sum(chance for summary, chance in odds.items() if summary.gauges[0].value == 80)
    assert second_try == pytest.approx(0.5 * (0.55 * 0.55 + 0.45 * 0.45))


def test_a_quiet_year_changes_nothing_and_is_not_played_day_by_day(monkeypatch):
    camp = State({"ana": fighter("ana"), "bruno": fighter("bruno", routine=RULES.travel_routine)}, Options())
    dawns, greet = [], clock.greet_dawn
    monkeypatch.setattr(clock, "greet_dawn", lambda *given: dawns.append(given) or greet(*given))
    outcome = RULES.pass_time(camp, DAWN, DAWN + 365 * DAY, Faces())
    assert (outcome.state, outcome.events, len(dawns)) == (camp, (), 2)


@pytest.mark.parametrize(("load", "hours"), [(26, [12, 24]), (50, [9, 10, 28])])
def test_a_laden_traveler_tires_and_recovers_once_a_day(load, hours):
    camp = State({"ana": fighter("ana", load_kg=load, routine=RULES.travel_routine)}, Options())
    outcome = RULES.pass_time(camp, DAWN, DAWN + 10 * DAY, Faces())
    assert [event.at for event in outcome.events] == [
        day * DAY + h * HOUR for day in range(10) for h in hours
    ]
    assert outcome.state == camp


def test_a_load_that_has_grown_too_heavy_stops_the_march_and_is_told_once():
    camp = State({"ana": fighter("ana", load_kg=50.5, routine=Routine.always("march"))}, Options())
    events = RULES.pass_time(camp, DAWN, DAWN + 3 * DAY, Faces()).events
    assert read(events, ["ana"], ["ana"]) == ["Ana cannot march or run with 50.5 kg (over 50 kg)."]
    assert read(events, ["ana"], []) == ["Ana cannot march or run with such a load."]
