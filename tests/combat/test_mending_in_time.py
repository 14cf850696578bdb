"""What an appeal, an undo or a replay does to the open round's waiting, and who hears of it."""

from datetime import date

import pytest
from django.urls import reverse

from campaign.actions.absence import lend, set_away
from campaign.models import Member, Role, Scene
from combat.actions.correcting import correct
from combat.actions.deadlines import pause_fight
from combat.actions.replaying import replay
from combat.actions.rounds import hold_for_review
from combat.actions.ruling import ask_for, grant
from combat.actions.undoing import undo_round
from tests.support.criticals import appeals_for, play_until_critical


def waiting(table):
    round_ = table.battle().round
    return round_.number, round_.paused, round_.in_review, round_.deadline, round_.time_left


@pytest.mark.slow
def test_an_appeal_is_told_both_ways_and_leaves_the_open_round_waiting_as_it_was(realtime, table):
    play_until_critical(table)
    number = table.round
    lend(table.player, table.hero, table.second.pk)
    ask_for(table.second, table.encounter, number - 1, appeals_for(table, table.second)[0].id)
    assert table.told(table.gm)[-1] == "round.appealed"
    realtime.wait(hours=10)
    for step in (None, pause_fight, hold_for_review):
        if step:
            step(table.gm, table.encounter, number)
        before, told = waiting(table), table.told(table.second)
        grant(table.gm, table.encounter, number - 1, appeals_for(table, table.gm)[0].id, "A limp")
        realtime.wait(seconds=5)
        assert waiting(table) == before
        assert table.told(table.second) == [*told, "round.granted"]


@pytest.mark.parametrize("step", [pause_fight, hold_for_review])
def test_a_replay_does_not_resume_a_paused_round_or_publish_a_held_one(realtime, table, step):
    table.rig()
    table.resolve()
    table.attack(table.player, table.hero, table.foe)
    step(table.gm, table.encounter, 2)
    table.attack(table.gm, table.archer, table.foe)
    before = waiting(table)
    undo_round(table.gm, table.encounter, 1)
    replay(table.gm, table.encounter, 1)
    realtime.wait(seconds=5)
    assert waiting(table) == before


def test_an_undo_is_told_to_the_other_gm_and_not_to_someone_away(realtime, table):
    table.rig()
    table.resolve()
    Member.objects.filter(pk=table.spectator.pk).update(role=Role.GM)
    set_away(table.second, table.second.pk, date(2027, 2, 1))
    undo_round(table.gm, table.encounter, 1)
    heard = ["round.undone" in table.told(one) for one in (table.player, table.spectator, table.second)]
    assert (heard, table.asked(table.player)) == ([True, True, False], [])


def test_a_borrower_hears_of_the_loan_and_the_lender_still_hears_of_the_rounds(table):
    table.rig()
    lend(table.second, table.archer, table.player.pk)
    assert table.told(table.player)[-1] == "character.lent"
    table.resolve()
    assert table.told(table.second)[-1] == "round.resolved"


def test_a_correction_in_a_private_scene_does_not_name_its_fight_to_others(table):
    table.rig()
    table.attack(table.player, table.hero, table.foe)
    table.resolve()
    Scene.objects.update(public=False)
    round_ = table.encounter.last_resolved()
    event = next(n for n, one in enumerate(round_.events["events"]) if one["actor"] == table.hero.key)
    correct(table.gm, round_, event, "My mistake")
    chronicle = reverse("chronicle", args=[table.campaign.pk])
    assert "corrected a line" in table.read(table.player, chronicle)
    assert table.encounter.name not in table.read(table.spectator, chronicle)
