"""Reads every route as those who must not know."""

import re

import pytest

from campaign import live
from campaign.actions.gear import add_item
from campaign.models import Exposure
from combat.actions.fights import end_fight
from healing.actions.clock import advance_clock
from tests.support.crawling import everything


@pytest.fixture
def markers(table):
    table.rig()
    table.set_sheet(table.foe, {"notes": "NPC-NOTES"}, max_res=7919, feats=[{"name": "NPC-FEAT"}])
    add_item(table.gm, table.foe, {"name": "NPC-LOOT"})
    table.set_condition(table.lurker, res=1)
    table.declare(table.gm, table.lurker, {"do": "total_defense"}, prose="LURKER-PROSE")
    table.resolve()
    table.attack(table.gm, table.foe, table.hero, prose="SEALED-PROSE")
    lurker = table.lurker
    planted = ["NPC-NOTES", "NPC-FEAT", "NPC-LOOT", "LURKER-PROSE", "SEALED-PROSE", r"\b7919\b(?!-)"]
    return [*planted, lurker.name, lurker.key, str(lurker.pk)]


def found(markers, answers):
    return {marker for marker in markers for text in answers.values() if re.search(f"(?<!-){marker}", text)}


def test_the_gm_finds_every_marker(table, markers):
    assert found(markers, everything(table, table.gm)) >= set(markers) - {table.lurker.key}


@pytest.mark.parametrize("who", ["player", "spectator", "outsider"])
def test_nobody_else_finds_any_during_the_fight_or_after(table, markers, who):
    assert found([*markers, table.encounter.secret], everything(table, getattr(table, who))) == set()
    end_fight(table.gm, table.encounter, 2, {})
    advance_clock(table.gm, days=3)
    assert found([*markers, table.campaign.secret], everything(table, getattr(table, who))) == set()


def test_an_outsider_finds_nothing_at_all(table):
    assert found([table.campaign.name, "Ilduara"], everything(table, table.outsider)) == set()


def test_allies_read_each_others_orders_and_spectators_do_not(table):
    table.attack(table.player, table.hero, table.foe, prose="PLAYER-PROSE")
    assert found(["PLAYER-PROSE"], everything(table, table.second))
    assert not found(["PLAYER-PROSE"], everything(table, table.spectator))


def test_secret_changes_leave_a_players_responses_and_signals_as_they_were(
    table, django_capture_on_commit_callbacks
):
    everything(table, table.player)  # a first visit reads their notices
    before, signals = everything(table, table.player), []
    seats = {
        who: live.Seat(str(table.campaign.pk), str(who.pk), who.is_gm) for who in (table.gm, table.player)
    }

    def listening(who):
        return live.listening([seats[who]], live.Listener(lambda: signals.append(who), print))

    with listening(table.gm), listening(table.player), django_capture_on_commit_callbacks(execute=True):
        table.set_sheet(table.foe, defense=19, initiative=30, max_res=90)
        table.set_condition(table.foe, res=4)
        table.set_sheet(table.lurker, {"name": "Comadreja"})
        table.attack(table.gm, table.foe, table.archer, prose="Changed plans")
        table.attack(table.gm, table.lurker, table.hero)
    assert everything(table, table.player) == before
    assert set(signals) == {table.gm}


def test_the_gm_can_open_an_npcs_numbers_but_never_its_notes(table, markers):
    table.set_sheet(table.foe, {"exposure": Exposure.OPEN})
    assert found(markers, everything(table, table.player)) == {"NPC-FEAT", "NPC-LOOT", r"\b7919\b(?!-)"}
