import pytest
from django.urls import reverse

from accounts.refusals import Conflict, Forbidden, Invalid
from campaign.actions.members import remove_member
from campaign.models import Exposure
from combat.actions.rounds import resolve_round, seal_round, set_sealing
from combat.models import Status
from combat.tasks import resolve_ready_rounds
from tests.support.forms import form_in, submit


def fight_page(table, who):
    return table.browser(who).get(table.encounter.get_absolute_url())


def test_the_last_order_resolves_the_round(table):
    table.rig()
    table.attack(table.second, table.archer, table.thug)
    assert (table.round, table.battle().awaited()) == (1, [table.hero])
    table.attack(table.player, table.hero, table.foe)
    assert table.round == 2
    assert table.res(table.foe) < 500


def test_a_plain_attack_is_the_form_as_it_comes(table):
    submit(fight_page(table, table.player), "prose")
    (action,) = table.battle().orders[table.hero.key].actions["actions"]
    assert (action["do"], action["weapon"]) == ("attack", table.hero.weapons.first().key)


def test_a_second_order_replaces_the_first_and_the_form_starts_from_it(table):
    table.attack(table.player, table.hero, table.foe)
    changes = {"main.attack.target": table.thug.key, "main.attack.aim": "head", "prose": "Aims high"}
    submit(fight_page(table, table.player), "prose", changes)
    assert table.hero.orders.get().actions["actions"][0]["target"] == table.thug.key
    shown = form_in(fight_page(table, table.player), "prose")[1]
    assert {name: shown[name][0] for name in changes} == changes


def test_an_order_of_two_actions_comes_back_in_its_slots(table):
    table.set_condition(table.hero, states=["prone"])
    submit(fight_page(table, table.player), "prose", {"do.before": "stand"})
    assert [action["do"] for action in table.hero.orders.get().actions["actions"]] == ["stand", "attack"]
    shown = form_in(fight_page(table, table.player), "prose")[1]
    assert (shown["do.before"], shown["do.main"]) == (["stand"], ["attack"])


def test_when_the_gm_does_not_wait_the_silent_act_by_default(table):
    table.rig()
    table.resolve()
    assert table.res(table.foe) + table.res(table.thug) < 1000
    assert "Nobody declared for this character" in table.read(table.player, table.encounter)


def test_a_second_click_resolves_nothing(table):
    table.resolve()
    conditions = table.conditions()
    with pytest.raises(Conflict, match="Round 1 is not open: the fight is in round 2"):
        resolve_round(table.gm, table.encounter, 1)
    assert (table.round, table.conditions()) == (2, conditions)


def test_only_the_gm_resolves(table):
    with pytest.raises(Forbidden):
        resolve_round(table.player, table.encounter, 1)


def test_a_stale_order_is_refused_with_its_prose_and_can_be_sent_for_the_new_round(table):
    table.rig()
    stale = fight_page(table, table.player)
    table.resolve()
    refused = submit(stale, "prose", {"prose": "A long and careful paragraph"})
    assert refused.status_code == 409
    assert "Round 1 is not open" in refused.text
    assert table.hero.key not in table.battle().orders
    submit(refused, "prose")
    assert table.battle().orders[table.hero.key].prose == "A long and careful paragraph"


def test_an_order_from_someone_who_can_no_longer_act_keeps_its_prose(table):
    stale = fight_page(table, table.player)
    table.set_condition(table.hero, health="unconscious")
    refused = submit(stale, "prose", {"prose": "A long and careful paragraph"})
    assert refused.status_code == 400
    assert "A long and careful paragraph" in refused.text
    assert "Ilduara" in refused.context["form"].general_errors()[0]


def test_an_illegal_order_leaves_the_one_that_stood(table):
    table.attack(table.player, table.hero, table.foe, prose="First")
    attack = {"do": "attack", "target": table.foe.key}
    with pytest.raises(Invalid):
        table.declare(table.player, table.hero, attack, attack)
    assert table.hero.orders.get().prose == "First"


def test_nobody_declares_for_someone_elses_character(table):
    for who, character in (
        (table.second, table.hero),
        (table.spectator, table.hero),
        (table.player, table.thug),
    ):
        with pytest.raises(Forbidden, match="is not your character"):
            table.attack(who, character, table.foe)


def test_whoever_cannot_act_is_not_awaited(table):
    table.set_condition(table.archer, health="dying")
    table.attack(table.player, table.hero, table.foe)
    assert table.round == 2


def test_with_no_player_able_to_act_the_round_waits_for_the_gm(table):
    for one in (table.hero, table.archer):
        table.set_condition(one, health="unconscious")
    resolve_ready_rounds()
    assert table.round == 1
    assert "You are awaited" in table.read(table.gm, "/")


def test_the_sweep_resolves_a_round_that_an_edit_left_with_nobody_to_wait_for(table):
    table.attack(table.player, table.hero, table.foe)
    resolve_ready_rounds()
    assert table.round == 1
    remove_member(table.gm, table.second.pk)
    resolve_ready_rounds()
    assert table.round == 2


def test_the_round_uses_a_sheet_as_it_is_when_the_round_closes(table):
    table.rig()
    table.attack(table.player, table.hero, table.foe)
    table.set_sheet(table.foe, defense=37)
    table.resolve()
    assert "against 37 DEF" in table.read(table.gm, table.encounter)


def test_history_is_stored_so_a_later_edit_leaves_it_alone(table):
    table.rig()
    table.resolve()
    played = table.encounter.rounds.get(status=Status.RESOLVED)
    told = table.browser(table.gm).get(played.get_absolute_url(), headers={"HX-Request": "true"}).text
    table.set_sheet(table.hero, attack=1)
    assert "60 ATK" in told
    assert table.browser(table.gm).get(played.get_absolute_url(), headers={"HX-Request": "true"}).text == told
    assert played.characters[table.hero.key]["sheet"]["attack"] == 60
    assert played.options == table.campaign.options
    assert [table.hero.key, "attack"] in [die[:2] for die in played.dice]


class TestTheSeal:
    @pytest.fixture
    def by_hand(self, table):
        table.rig()
        set_sealing(table.gm, table.encounter, by_hand=True)
        table.resolve()

    def test_by_default_the_npcs_orders_are_in_as_the_round_opens(self, table):
        battle = table.battle()
        assert battle.round.sealed
        assert set(battle.orders) == {table.foe.key, table.thug.key}

    def test_the_gm_sees_no_players_order_before_sealing(self, table, by_hand):
        table.attack(table.player, table.hero, table.foe, prose="A cunning feint")
        urls = [table.encounter, reverse("order", args=[table.encounter.pk, table.hero.pk])]
        assert not any("A cunning feint" in table.read(table.gm, url) for url in urls)
        assert (
            "A cunning feint" not in table.api(table.gm).get(f"/api/v1/encounters/{table.encounter.pk}/").text
        )
        seal_round(table.gm, table.encounter, 2)
        assert all("A cunning feint" in table.read(table.gm, url) for url in urls)

    def test_players_never_wait_for_it_but_the_round_does(self, table, by_hand):
        table.attack(table.player, table.hero, table.foe)
        table.attack(table.second, table.archer, table.foe)
        assert table.round == 2
        table.attack(table.gm, table.foe, table.archer)
        seal_round(table.gm, table.encounter, 2)
        assert table.round == 3
        assert "after the seal" not in table.read(table.player, table.encounter)

    def test_a_change_after_it_shows_in_the_log(self, table):
        table.attack(table.gm, table.foe, table.archer)
        assert "after the seal" not in table.read(table.player, table.encounter)
        table.resolve()
        assert "The GM gave this order after the seal." in table.read(table.player, table.encounter)


def test_a_hidden_npc_lies_in_wait_until_it_is_told_to_attack(table):
    table.rig()
    table.resolve()
    assert table.fresh(table.lurker).hidden
    table.attack(table.gm, table.lurker, table.hero)
    table.resolve()
    assert table.fresh(table.lurker).exposure == Exposure.VEILED
    assert table.lurker.name in table.read(table.player, table.encounter)


def test_a_player_lands_on_their_order_or_on_the_round_that_it_resolved(table):
    fight = table.encounter.get_absolute_url()
    first, last = (submit(table.browser(one).get(fight), "prose") for one in (table.player, table.second))
    assert (first.url, last.url) == (f"{fight}#orders", f"{fight}#log")
