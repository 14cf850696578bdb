"""Fights that must end, pause or go on rightly with nobody minding them."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.urls import reverse

from campaign.actions.absence import set_away
from combat.actions.deadlines import move_deadline
from combat.actions.rounds import set_sealing
from combat.actions.staging import station, withdraw
from combat.models import Pause
from rulesets.core.state import Place


@pytest.fixture
def fight(realtime, table):
    table.rig()
    return table


def fell_the_foes(fight):
    for one in (fight.foe, fight.thug):
        fight.set_condition(one, res=0, health="dying")


@pytest.fixture
def no_lurker(fight):
    withdraw(fight.gm, fight.encounter, 1, fight.lurker.pk)


def test_a_mount_left_standing_does_not_keep_a_fight_going(realtime, fight, no_lurker):
    horse, place = fight.create(fight.gm, "Horse"), fight.battle().fight.place(fight.foe.key)
    station(fight.gm, fight.encounter, 1, Place(key=horse.key, side=place.side, at=place.at))
    station(fight.gm, fight.encounter, 1, place.model_copy(update={"mount": horse.key}))
    station(fight.gm, fight.encounter, 1, place)
    fell_the_foes(fight)
    realtime.wait(hours=48)
    assert fight.battle().encounter.ended


def test_a_fight_that_ends_by_itself_helps_the_players_fallen_allies(realtime, fight, no_lurker):
    ally, place = fight.create(fight.gm, "Guide"), fight.battle().fight.place(fight.hero.key)
    station(fight.gm, fight.encounter, 1, Place(key=ally.key, side=place.side))
    fight.set_condition(ally, res=0, health="dying")
    fell_the_foes(fight)
    realtime.wait(hours=48)
    summary = fight.campaign.ruleset.summary(fight.fresh(ally).in_rules())
    told = [one["kind"] for one in fight.battle().encounter.closing["events"] if one["actor"] == ally.key]
    assert (summary.dying, summary.dead, told[0]) == (False, False, "helped")


def test_a_fight_with_only_a_hidden_foe_left_tells_the_gm_why_and_pauses(realtime, fight):
    fell_the_foes(fight)
    realtime.wait(seconds=5)
    assert fight.asked(fight.gm) == ["call.lurkers"]
    assert "Only hidden NPCs" in fight.read(fight.gm, fight.encounter)
    assert "hidden NPCs" not in fight.read(fight.player, fight.encounter)
    realtime.wait(days=30)
    round_ = fight.battle().round
    assert (round_.number, round_.paused, round_.pause) == (3, True, Pause.SILENCE)
    assert fight.told(fight.player)[-1] == "fight.paused_silence"


def test_an_order_after_the_victory_calls_those_whom_the_round_now_awaits(realtime, fight, no_lurker):
    fell_the_foes(fight)
    realtime.wait(seconds=5)
    assert fight.asked(fight.second) == []
    fight.declare(fight.player, fight.hero)
    assert fight.asked(fight.second) == ["call.orders"]
    assert "If nobody declares" not in fight.read(fight.second, fight.encounter)


@pytest.mark.parametrize(("back_on", "waits"), [(date(2027, 1, 12), True), (date(2027, 2, 1), False)])
def test_a_round_waits_for_a_gm_who_is_away_only_if_they_are_back_in_time(fight, back_on, waits):
    fight.set_tempo(reviewed=True)
    set_sealing(fight.gm, fight.encounter, by_hand=True)
    set_away(fight.gm, fight.gm.pk, back_on)
    fight.resolve()
    fight.declare(fight.player, fight.hero, {"do": "free_form"}, prose="I cut the rope.")
    fight.attack(fight.second, fight.archer, fight.foe)
    assert (fight.round, fight.told(fight.gm)) == ((2, ["call.seal"]) if waits else (3, []))


def test_a_fight_that_pauses_itself_tells_a_gm_who_is_away(realtime, fight):
    set_away(fight.gm, fight.gm.pk, date(2027, 6, 1))
    realtime.wait(days=5)
    assert fight.told(fight.gm) == ["fight.paused_silence"]


def test_one_day_more_is_a_day_that_counts(fight):
    fight.set_tempo(skips_weekends=True)
    friday = datetime(2027, 1, 15, 12, tzinfo=UTC)
    move_deadline(fight.gm, fight.encounter, 1, friday)
    assert (friday + timedelta(days=3)).isoformat() in fight.read(fight.gm, fight.encounter)


def test_more_time_brings_no_second_reminder_at_once(realtime, fight):
    fight.set_tempo(deadline_hours=168)
    realtime.wait(hours=160)
    move_deadline(fight.gm, fight.encounter, 1, fight.battle().round.deadline + timedelta(days=1))
    assert fight.told(fight.second) == ["call.orders", "call.reminder"]


def test_the_gm_who_closes_a_round_for_review_is_not_told_of_it(realtime, fight):
    fight.browser(fight.gm).post(reverse("hold", args=[fight.encounter.pk]), {"round": 1})
    realtime.wait(minutes=1)
    assert (fight.battle().round.in_review, fight.told(fight.gm)) == (True, [])


def test_during_a_grace_the_home_page_says_when_the_round_closes(fight):
    fight.set_tempo(grace_minutes=30)
    fight.attack(fight.player, fight.hero, fight.foe)
    fight.attack(fight.second, fight.archer, fight.foe)
    assert "Monday, January 11, 12:30" in fight.read(fight.player, "/")
