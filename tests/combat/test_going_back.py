import pytest
from django.urls import reverse

from accounts.refusals import Conflict
from combat.actions.narrating import narrate
from combat.actions.replaying import preview_replay, replay
from combat.actions.staging import adjust, lift, station, withdraw
from combat.actions.undoing import undo_round
from combat.differences import differences
from combat.models import Order, Round
from notify.models import Notice
from rulesets.core.state import Place
from tests.support.forms import submit


def play(table, rounds):
    for _ in range(rounds):
        table.attack(table.player, table.hero, table.foe, prose=f"Blow {table.round}")
        table.resolve()


def go_back(table, first=1, **how):
    undo_round(table.gm, table.encounter, table.round - 1, back_to=first, confirm=True, **how)


def history(table):
    return [(one.opening, one.events, one.dice) for one in table.encounter.rounds.filter(status="resolved")]


def roll_at_once(table):
    table.attack(table.player, table.hero, table.thug)
    Order.objects.filter(round__status="open", character=table.hero).update(locked=True)


@pytest.fixture
def rigged(table):
    table.rig()
    return table.conditions()


class TestUndoingSeveral:
    def test_one_step_goes_back_and_asks_about_all_that_changed_on_the_way(self, table, rigged):
        play(table, 1)
        table.set_condition(table.foe, res=300)
        station(table.gm, table.encounter, 2, Place(key=table.patient.key, side="Bandits", at=90))
        play(table, 2)
        with pytest.raises(Conflict, match="Fray Odón, Malasangre"):
            undo_round(table.gm, table.encounter, 3, back_to=1)
        page = table.browser(table.gm).get(reverse("undo", args=[table.encounter.pk]), {"back_to": 1})
        submit(page, "round")
        assert (table.round, table.conditions(), table.fresh(table.patient).fighting) == (1, rigged, False)
        assert table.foe.entries.filter(kind="character.condition").first().undone
        assert "undid rounds 1 to 3" in table.read(table.player, table.campaign)
        told = Notice.objects.filter(entry__kind="round.undone_several")
        assert {one.member for one in told} >= {table.player, table.second}

    def test_the_api_needs_the_last_round_and_one_that_was_played(self, table, rigged):
        play(table, 2)
        api, url = table.api(table.gm), f"/api/v1/encounters/{table.encounter.pk}/undo/"
        for body, status in (({"round": 1}, 409), ({"back_to": 0}, 400), ({"back_to": 3}, 400)):
            assert api.post(url, {"round": 2, **body}, "json").status_code == status
        assert api.post(url, {"round": 2, "back_to": 1}, "json").data["round"] == 1

    def test_a_locked_order_and_the_narration_are_there_when_their_round_opens_again(self, table, rigged):
        play(table, 2)
        roll_at_once(table)
        narrate(table.gm, table.encounter, 3, "Crows rise.")
        go_back(table)
        table.resolve()
        assert table.hero.key not in table.battle().orders
        table.resolve()
        battle = table.battle()
        assert (battle.orders[table.hero.key].locked, battle.round.narration) == (True, "Crows rise.")
        table.resolve()
        assert "rolled at once" in table.read(table.second, table.encounter)

    def test_fresh_dice_show_release_locks_and_leave_nothing_to_replay(self, table, rigged):
        play(table, 2)
        roll_at_once(table)
        go_back(table, fresh_dice=True)
        with pytest.raises(Conflict, match="nothing to replay"):
            preview_replay(table.gm, table.encounter)
        table.resolve()
        table.resolve()
        assert list(table.encounter.rounds.filter(status="undone").values_list("take", flat=True)) == [0, 0]
        assert table.encounter.last_resolved().scope == "round 2, take 2"
        assert (table.battle().round.take, table.hero.key in table.battle().orders) == (1, False)
        for place in (table.encounter, table.campaign):
            assert "fresh dice" in table.read(table.player, place)


class TestReplaying:
    @pytest.mark.slow
    @pytest.mark.parametrize("table", ["nsd20", "edad_de_piedra", "valle"], indirect=True)
    def test_with_nothing_corrected_it_all_falls_the_same_time_after_time(self, table):
        for _ in range(3):
            table.resolve()
        before = history(table), table.conditions()
        for first in (1, 2):
            go_back(table, first)
            found = differences(table.gm, preview_replay(table.gm, table.encounter))
            assert [(one.swaps, one.warnings) for one in found] == [([], [])] * (4 - first)
            replay(table.gm, table.encounter, first)
            assert (history(table), table.conditions()) == before

    @pytest.mark.slow
    def test_the_gm_sees_the_differences_first_and_players_see_that_it_happened(
        self, table, rigged, django_capture_on_commit_callbacks
    ):
        play(table, 2)
        narrate(table.gm, table.encounter, 2, "Crows rise.")
        table.attack(table.player, table.hero, table.thug, prose="Next")
        was = table.res(table.foe)
        go_back(table)
        table.set_condition(table.foe, res=400)
        assert "Replay rounds 1 to 2" in table.read(table.gm, table.encounter)
        with django_capture_on_commit_callbacks() as signals:
            page = table.browser(table.gm).get(reverse("replay", args=[table.encounter.pk]))
        assert (table.round, table.res(table.foe), signals) == (1, 400, [])
        assert f"→ <b>{was - 100} / 500" in page.text

        submit(page, "seen")
        assert (table.round, table.res(table.foe)) == (3, was - 100)
        assert table.battle().orders[table.hero.key].prose == "Next"
        seen = table.read(table.player, table.encounter)
        assert all(words in seen for words in ("Blow 2", "Crows rise.", "replayed this round"))
        assert "Replay round" not in table.read(table.gm, table.encounter)
        assert Notice.objects.filter(entry__kind="round.replayed_several", member=table.player).exists()

    @pytest.mark.slow
    def test_what_was_staged_is_done_again_and_an_ambush_keeps_its_moment(self, table, rigged):
        play(table, 1)
        station(table.gm, table.encounter, 2, Place(key=table.patient.key, side="The caravan", at=90))
        adjust(table.gm, table.encounter, 2, table.hero.pk, {"name": "Luck", "value": 3, "on": "on_attack"})
        table.attack(table.gm, table.lurker, table.hero)
        table.attack(table.second, table.archer, table.thug)
        withdraw(table.gm, table.encounter, 2, table.thug.pk)
        play(table, 1)
        lift(table.gm, table.encounter, 3, table.battle().fight.adjustments[0].id)
        before = history(table), table.conditions(), table.battle().fight
        go_back(table)
        preview = preview_replay(table.gm, table.encounter)
        assert [*preview.warnings, *preview.rounds[0].warnings, *preview.rounds[1].warnings] == []
        replay(table.gm, table.encounter, 1)
        assert (history(table), table.conditions(), table.battle().fight) == before

    def test_it_says_what_it_cannot_repeat(self, table, rigged):
        play(table, 1)
        table.set_condition(table.foe, res=300)
        adjust(table.gm, table.encounter, 2, table.foe.pk, {"name": "Luck", "value": 3, "on": "on_attack"})
        play(table, 1)
        adjust(table.gm, table.encounter, 3, table.archer.pk, {"name": "Dread", "state": "shaken"})
        Round.objects.filter(number=3).update(stagings=[])
        table.attack(table.player, table.hero, table.foe)
        go_back(table)
        withdraw(table.gm, table.encounter, 1, table.foe.pk)
        page = table.read(table.gm, reverse("replay", args=[table.encounter.pk]))
        for words in (
            "Your edit of Malasangre is not repeated",
            "staged for Malasangre cannot be repeated",
            "staged for Tello is not repeated",
            "The order of Ilduara is no longer legal",
            "The order that Ilduara had declared is no longer legal",
            "→ <b>not in the fight",
            "<del>",
        ):
            assert words in page

    @pytest.mark.slow
    def test_the_api_refuses_a_replay_that_is_not_the_one_previewed(self, table, rigged):
        play(table, 1)
        go_back(table)
        gm, url = table.api(table.gm), f"/api/v1/encounters/{table.encounter.pk}/replay/"
        seen = gm.get(f"{url}preview/").data["seen"]
        table.attack(table.gm, table.hero, table.thug)
        assert gm.post(url, {"round": 1, "seen": seen}, "json").json()["code"] == "replay_changed"
        assert table.api(table.player).get(f"{url}preview/").status_code == 403
        assert table.api(table.player).post(url, {"round": 1}, "json").status_code == 403
        preview = gm.get(f"{url}preview/").json()
        assert preview["rounds"][0]["swaps"]
        assert gm.post(url, {"round": 1, "seen": preview["seen"]}, "json").data["round"] == 2
        assert gm.post(url, {"round": 1}, "json").status_code == 409

    def test_rounds_from_a_past_that_was_played_otherwise_since_are_left_out(self, table, rigged):
        play(table, 3)
        go_back(table)
        play(table, 2)
        go_back(table)
        assert preview_replay(table.gm, table.encounter).script.last == 2
