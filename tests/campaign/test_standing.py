import pytest
from django.urls import reverse

from campaign.actions.standing import set_standing
from campaign.models import Character
from campaign.standing import show_standing
from rulesets.core.standing import Standing
from tests.support.forms import submit


def page(character):
    return reverse("standing", args=[character.pk])


def route(character):
    return f"/api/v1/characters/{character.pk}/standing/"


def saved(table, character):
    return Standing.load(table.fresh(character).standing)


def knife(table):
    return list(table.hero.weapons.all())[1]


def test_a_player_sets_standing_orders_which_the_fight_follows_and_the_sheet_tells(table):
    choices = {
        "target": "nearest",
        "weapon": knife(table).key,
        "when_hurt": "defend",
        "when_ally_dying": "help",
    }
    answer = table.browser(table.player).post(page(table.hero), choices)
    assert answer.url == table.hero.get_absolute_url()
    assert saved(table, table.hero) == Standing(**choices)
    assert table.battle().standing_order(table.fresh(table.hero))[-1].weapon == knife(table).key
    assert 'value="defend" checked' in table.read(table.player, page(table.hero))
    assert "Only defends when badly hurt." in table.read(table.player, table.hero)
    other = table.read(table.second, table.hero)
    assert "changed the standing orders" in other
    assert "Only defends" not in other


def test_only_the_owner_the_borrower_and_the_gm_read_or_set_them(table):
    def answers(who, character):
        browser, api = table.browser(who), table.api(who)
        return {
            browser.get(page(character)).status_code,
            api.get(route(character)).status_code,
            api.post(route(character), {"target": "nearest"}, format="json").status_code,
        }

    assert answers(table.second, table.hero) == answers(table.spectator, table.hero) == {403}
    assert answers(table.player, table.foe) == {403}
    assert answers(table.outsider, table.hero) == answers(table.player, table.lurker) == {404}
    assert saved(table, table.hero) == saved(table, table.foe) == Standing()
    Character.objects.filter(pk=table.hero.pk).update(borrower=table.second)
    assert answers(table.second, table.hero) == answers(table.gm, table.foe) == {200}


def test_a_change_to_an_npcs_leaves_no_trace_for_players(table):
    set_standing(table.gm, table.foe, Standing(when_hurt="fall_back"))
    assert "next round" in table.read(table.gm, page(table.foe))
    assert "changed the standing orders" in table.read(table.gm, table.foe)
    assert "tanding orders" not in table.read(table.player, table.foe)


@pytest.mark.parametrize(
    ("wanted", "safe"), [("/campaigns/", True), ("//example.org/", False), ("javascript:x", False)]
)
def test_saving_goes_back_only_to_a_page_of_this_site(table, wanted, safe):
    answer = table.browser(table.player).post(f"{page(table.hero)}?next={wanted}", {"target": "nearest"})
    assert answer.url == (wanted if safe else table.hero.get_absolute_url())


def test_a_weapon_that_is_gone_is_refused_and_no_longer_told(table):
    key = knife(table).key
    set_standing(table.player, table.hero, Standing(weapon=key))
    knife(table).delete()
    assert show_standing(table.fresh(table.hero)) == ["Attacks their opponent, or else the nearest foe."]
    answer = table.browser(table.player).post(page(table.hero), {"weapon": key, "target": "nearest"})
    assert answer.status_code == 400
    assert "no longer there" in answer.text
    assert 'value="nearest" checked' in answer.text


@pytest.mark.parametrize("table", ["valle"], indirect=True)
def test_what_a_game_cannot_honor_is_neither_offered_nor_taken(table):
    assert 'name="when_' not in table.read(table.player, page(table.hero))
    for field, value in {
        "when_hurt": "defend",
        "weapon": "Excalibur",
        "target": "gm",
        "mood": "grim",
    }.items():
        answer = table.api(table.player).post(route(table.hero), {field: value}, format="json")
        assert answer.status_code in (400, 422)
        assert field in answer.text
    assert saved(table, table.hero) == Standing()


def test_the_api_takes_a_weapon_by_name_and_resets_what_is_left_out(table):
    api = table.api(table.player)
    data = api.post(route(table.hero), {"weapon": "KNIFE", "when_hurt": "defend"}, format="json").json()
    assert (data["weapon"], data["when_hurt"]) == (knife(table).key, "defend")
    assert data == api.get(route(table.hero)).json()
    assert data["offered"]["when_hurt"] == ["fight_on", "defend", "fall_back"]
    api.post(route(table.hero), {}, format="json")
    assert saved(table, table.hero) == Standing()


def test_two_editors_do_not_overwrite_each_other_and_the_second_keeps_their_choice(table):
    shown, api = table.browser(table.player).get(page(table.hero)), table.api(table.gm)
    seen = {"If-Match": api.get(route(table.hero))["ETag"]}
    assert api.post(route(table.hero), {"when_hurt": "defend"}, headers=seen).status_code == 200
    assert api.post(route(table.hero), {}, headers=seen).status_code == 412
    late = submit(shown, "target", {"target": "nearest"})
    assert (late.status_code, saved(table, table.hero)) == (409, Standing(when_hurt="defend"))
    assert submit(late, "target").status_code == 302
    assert saved(table, table.hero) == Standing(target="nearest")
