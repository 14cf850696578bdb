import pytest
from django.urls import reverse

from accounts.refusals import Invalid
from campaign.actions.armory import copy_armory, stock
from campaign.actions.bestiary import copy_bestiary, save_entry, save_npc
from campaign.actions.campaigns import create_campaign
from campaign.actions.gear import add_item
from campaign.actions.mustering import muster_npcs
from campaign.actions.standing import set_standing
from campaign.bestiary import Muster, entries
from campaign.catalog import catalog
from campaign.models import Exposure, Weapon
from campaign.standing import show_standing
from rulesets.core.standing import Standing
from tests.support.forms import OTHER_TAB, submit


def visit(table, name, *args, who=None, query=""):
    return table.browser(who or table.gm).get(reverse(name, args=[table.campaign.pk, *args]) + query)


def made(table, count, exposure=Exposure.VEILED, ref="bandit"):
    return [npc for _stem, npc in muster_npcs(table.gm, Muster({ref: count}, exposure))]


def test_six_bandits_are_one_step_and_a_second_tap_makes_no_more(table):
    page = visit(table, "bestiary")
    assert submit(page, "since", {"count_bandit": 6}).status_code == 302
    again = submit(page, "since", {"count_bandit": 6} | OTHER_TAB)
    bandits = table.campaign.characters.filter(name__startswith="Bandit")
    assert again.status_code == 409
    assert [one.name for one in bandits.all()] == [f"Bandit {n}" for n in range(1, 7)]
    assert {(one.exposure, str(one.weapons.get())) for one in bandits.all()} == {("veiled", "Short sword")}
    assert submit(again, "since", {"count_bandit": 1}).status_code == 302
    assert bandits.last().name == "Bandit 7"


def test_no_gap_in_the_numbers_tells_of_a_hidden_npc(table):
    assert [one.name for one in made(table, 1)] == ["Bandit"]
    hidden = made(table, 2, Exposure.HIDDEN)
    assert [one.name for one in made(table, 3)] == ["Bandit 2", "Bandit 3", "Bandit 4"]
    assert [table.fresh(one).name for one in hidden] == ["Bandit 5", "Bandit 6"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({}, "Type how many"),
        ({"count_gone": 2}, "no longer in"),
        ({"count_wolf": 40, "count_bear": 40}, "At most 60"),
    ],
)
def test_a_bad_count_is_explained_and_makes_nobody(table, typed, cause):
    before = table.campaign.characters.count()
    answer = submit(visit(table, "bestiary"), "since", typed)
    assert (answer.status_code, table.campaign.characters.count()) == (400, before)
    assert cause in answer.text


@pytest.mark.parametrize("table", ["nsd20", "valle", "edad_de_piedra"], indirect=True)
def test_a_starting_entry_is_copied_changed_and_removed(table):
    wolf = next(one for one in entries(table.campaign) if one.ref == "wolf")
    submit(visit(table, "new_creature", query="?like=wolf"), "name", {"name": "Warg"})
    warg = entries(table.campaign)[0]
    assert warg.columns() == wolf.columns() | {"name": "Warg"}

    page = visit(table, "edit_creature", warg.row.pk)
    assert submit(page, "name", {"weapons-picked": ["club"]}).status_code == 302
    assert submit(page, "name", {"notes": "Late"}).status_code == 409
    assert [str(one) for one in made(table, 1, ref=warg.ref)[0].weapons.all()] == ["Club"]
    page.client.post(reverse("remove_creature", args=[table.campaign.pk, warg.row.pk]))
    assert not table.campaign.bestiary.exists()


def test_a_new_entry_needs_only_a_name_that_is_free(table):
    page = visit(table, "new_creature")
    assert submit(page, "name", {"name": "Rat"}).status_code == 302
    assert "already has a different" in submit(page, "name", {"name": "rat", "notes": "Big"}).text


def test_a_saved_npc_comes_back_whole_with_its_loot_and_weapon_of_choice(table):
    (npc,) = made(table, 1, ref="poacher")
    add_item(table.gm, npc, {"name": "Snare", "quantity": 3})
    set_standing(table.gm, npc, Standing(weapon=npc.weapons.last().key))
    table.set_condition(npc, res=1)
    for _tap in range(2):
        table.browser(table.gm).post(reverse("save_to_bestiary", args=[npc.pk]))
    (twin,) = made(table, 1, ref=table.campaign.bestiary.get().key)
    assert (twin.name, table.res(twin), twin.items.get().quantity) == ("Poacher 2", 16, 3)
    assert "Weapon of choice: Knife." in show_standing(table.fresh(twin))


def test_players_are_refused_every_page_and_step(table):
    player = table.browser(table.player)
    for name in (
        "bestiary",
        "new_creature",
        "copy_bestiary",
        "armory",
        "stock_armor",
        "copy_armory",
        "new_plan",
    ):
        assert player.post(reverse(name, args=[table.campaign.pk])).status_code == 403
    assert player.post(reverse("save_to_bestiary", args=[table.hero.pk])).status_code == 403


def test_players_pick_from_the_armory_only_what_the_gm_opens(table):
    weapon = table.foe.weapons.get()
    editing = table.browser(table.gm).get(reverse("edit_weapon", args=[table.foe.pk, weapon.pk]))
    submit(editing, "gear-name", {"gear-name": "Widowmaker", "stock": ""})
    row, player = table.campaign.armory.get(), table.browser(table.player)
    url, picked = reverse("new_weapon", args=[table.hero.pk]), {"catalog": "", "weapons-picked": row.key}
    assert "Widowmaker" in visit(table, "new_npc").text
    assert "Widowmaker" not in player.get(url).text
    assert player.post(url, picked).status_code == 400

    submit(visit(table, "edit_stock", row.pk), "gear-name", {"shared": "on"})
    assert "Widowmaker" in visit(table, "new_character", who=table.player).text
    player.post(url, picked)
    assert str(table.hero.weapons.last()) == "Widowmaker"


def test_entries_are_copied_once_and_only_between_a_gms_campaigns_of_one_rule_set(table):
    save_npc(table.gm, table.foe)
    save_entry(table.gm, entries(table.campaign)[-1])
    stock(table.gm, Weapon, catalog(table.campaign.ruleset, Weapon)["axe"], shared=True)
    source, other = str(table.campaign.pk), create_campaign(table.gm.user, name="Other", system="nsd20")
    assert [copy_bestiary(other, source), copy_armory(other, source)] == [2, 1]
    other.campaign.bestiary.filter(name=table.foe.name).update(name="Renamed")
    assert [copy_bestiary(other, source), copy_armory(other, source)] == [0, 0]
    assert not other.campaign.armory.get().shared
    for user, system in ((table.gm.user, "valle"), (table.player.user, "nsd20")):
        with pytest.raises(Invalid, match="same rules"):
            copy_bestiary(create_campaign(user, name="No", system=system), source)
