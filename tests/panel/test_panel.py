import re
from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.refusals import Conflict, Refusal
from campaign.actions.armory import stock
from campaign.actions.dealing import Deal, last_stamp
from campaign.actions.notes import notes_mark
from campaign.actions.passing import pass_on, share_loot
from campaign.actions.rewarding import give_item, reward
from campaign.models import Campaign, Weapon
from combat.actions.deadlines import pause_fight
from combat.actions.ruling import ask_for, grant
from healing.actions.care import plead
from story.actions.challenges import call_for_check
from tests.support.criticals import appeals_for, play_until_critical
from tests.support.racing import collide


def panel(table):
    return reverse("panel", args=[table.campaign.pk])


def deal(table, deed, *who, after=None, reason="The roof falls", **values):
    data = {f"{deed}-{name}": value for name, value in values.items()}
    data |= {"deed": deed, "who": [one.pk for one in who], "reason": reason}
    data["after"] = last_stamp(table.gm) if after is None else after
    return table.browser(table.gm).post(panel(table), data)


def chronicle(table, who):
    return table.read(who, reverse("chronicle", args=[table.campaign.pk]))


def test_the_panel_is_for_the_gm_alone(table):
    loot = reverse("loot", args=[table.campaign.pk])
    for url in (panel(table), loot):
        assert table.browser(table.player).get(url).status_code == 403
        assert table.browser(table.outsider).get(url).status_code == 404
    assert panel(table) not in table.read(table.player, table.campaign)
    assert table.browser(table.gm).get(f"{loot}?fight=x").status_code == 404


def test_it_lists_what_awaits_the_gm_and_the_players(table):
    scene = table.scene(table.hero)
    table.write(table.gm, scene, "Well?", awaits=[table.hero])
    table.write(table.player, table.scene(table.hero, title="Pit"), "Deep?", awaits=[None])
    table.declare(table.player, table.hero, {"do": "free_form"}, prose="I sing")
    assert f"Waiting for <strong>{table.archer.name}" in table.read(table.gm, panel(table))
    pause_fight(table.gm, table.encounter, 1)
    text = table.read(table.gm, panel(table))
    assert reverse("rule", args=[table.encounter.pk, table.hero.pk]) in text
    for words in (f"A reply from {table.hero.name}", "Write a reply", "Resume the paused fight"):
        assert words in text


def test_it_lists_checks_and_pleas(table):
    call_for_check(table.gm, table.scene(table.hero), characters=[table.hero.pk], check=table.check)
    table.set_condition(table.patient, health="badly_wounded")
    patient = table.fresh(table.patient)
    patient.condition |= {"care_works": True, "wounds": [{"taken": 5, "tended": True}]}
    patient.save()
    plead(table.second, patient.pk)
    text = table.read(table.gm, panel(table))
    assert f"A check from {table.hero.name}" in text
    assert f"#bed-{patient.pk}" in text


def test_an_appeal_is_listed_until_it_is_granted(table):
    play_until_critical(table)
    number, (appeal,) = table.round - 1, appeals_for(table, table.player)
    ask_for(table.player, table.encounter, number, appeal.id)
    assert appeal.id in table.read(table.gm, panel(table))
    grant(table.gm, table.encounter, number, appeal.id, "A limp")
    assert appeal.id not in table.read(table.gm, panel(table))


def test_more_characters_cost_no_more_queries(table):
    def queries():
        with CaptureQueriesContext(connection) as made:
            browser.get(panel(table))
        return len(made)

    browser = table.browser(table.gm)
    queries()
    few = queries()
    for by in (table.gm, table.player) * 2:
        table.twin(table.hero, "Twin", by)
    assert queries() == few


def test_one_roll_harms_many_once_and_an_npcs_entry_is_secret(table):
    table.rig()
    before = table.res(table.hero), table.res(table.foe)
    for _tap in range(2):
        assert (
            deal(table, "harm", table.hero, table.foe, after="", amount="2d6", how="direct").status_code
            == 302
        )
    lost = before[0] - table.res(table.hero)
    assert lost == before[1] - table.res(table.foe)
    assert chronicle(table, table.gm).count(f"dealt {lost} (2d6: ") == 2
    assert chronicle(table, table.player).count("The roof falls") == 1
    assert f"→ {before[0] - lost}" in table.read(table.gm, panel(table))
    deal(table, "heal", table.hero, amount="900", how="direct")
    assert table.res(table.hero) == 500


@pytest.mark.parametrize("table", ["edad_de_piedra", "valle"], indirect=True)
def test_a_fight_goes_on_after_damage_by_hand_in_any_game(table):
    before = table.conditions()
    assert (
        deal(table, "harm", table.hero, table.patient, amount="1d4+30", how="blow", each="on").status_code
        == 302
    )
    assert table.conditions()[table.hero.key] != before[table.hero.key]
    assert "The roof falls" in table.read(table.gm, panel(table))
    table.resolve()
    assert table.round == 2


def test_an_undo_asks_before_discarding_damage_by_hand(table):
    table.rig()
    table.attack(table.player, table.hero, table.foe)
    table.set_condition(table.foe, health="dying", res=100)
    table.resolve()
    deal(table, "harm", table.foe, amount="3", how="direct")
    assert table.post(table.gm, "undo", round=1).status_code == 409
    assert table.post(table.gm, "undo", round=1, confirm=True).status_code == 200
    assert table.campaign.entries.get(kind="character.harmed").undone


def test_a_refusal_changes_nobody_and_keeps_what_was_typed(table):
    table.set_condition(table.thug, health="dead")
    before = table.conditions()
    for amount, cause in (("5", "is dead"), ("2d", "errorlist"), ("-3", "from 1 to 10000")):
        answer = deal(table, "heal", table.patient, table.thug, amount=amount, how="direct")
        assert answer.status_code == 400
        assert cause in answer.text
        assert 'value="The roof falls"' in answer.text
        assert f'value="{table.patient.pk}" checked' in answer.text
    assert "Tick at least one" in deal(table, "heal", amount="1", how="direct").text
    assert table.conditions() == before


def test_states_and_gear_are_given_and_taken(table):
    both = table.hero, table.patient
    deal(table, "state", *both, status="shaken")
    deal(table, "state", table.hero, status="shaken", lifted="on")
    assert ["shaken" in table.fresh(one).condition["states"] for one in both] == [False, True]
    deal(table, "gear", *both, piece=f"armor {table.campaign.ruleset.armor[0].id}")
    assert all(one.armor.last().key in one.condition["unworn"] for one in map(table.fresh, both))
    deal(table, "item", *both, name="Flare", quantity=7, shared="on")
    assert "does not carry" in deal(table, "take", *both, name="Flare", quantity=4).text
    deal(table, "take", *both, name="Flare", quantity=3)
    assert [one.quantity for who in both for one in who.items.filter(name="Flare")] == [1]


def test_a_split_loses_no_cent_and_stays_within_the_limits(table):
    three = table.hero, table.archer, table.patient
    before = [table.fresh(one).money for one in three]
    deal(table, "reward", *three, money="10", experience="100", shared="on")
    gained = [table.fresh(one).money - had for one, had in zip(three, before, strict=True)]
    assert sorted(map(str, gained)) == ["3.33", "3.33", "3.34"]
    assert "between 0 and" in deal(table, "reward", *three, experience="-999999").text
    assert "have or owe" in deal(table, "reward", *three, money="9999999999.99").text


def test_a_second_gms_notes_are_shown_before_they_are_overwritten(table):
    browser, old = table.browser(table.gm), notes_mark(table.campaign)
    browser.post(panel(table), {"notes": "Theirs", "version": old})
    assert "The saved notes now read" in table.read(table.gm, f"{panel(table)}?notes={old}")
    answer = browser.post(panel(table), {"notes": "Mine", "version": old})
    assert (answer.status_code, "Theirs" in answer.text, "Mine" in answer.text) == (409, True, True)
    browser.post(
        panel(table), {"notes": "Mine", "version": re.search(r'"version" value="(\w+)"', answer.text)[1]}
    )
    assert Campaign.objects.get(pk=table.campaign.pk).gm_notes == "Mine"


def test_loot_keeps_its_numbers_and_does_not_name_a_hidden_npc(table):
    ghost = table.twin(table.hero, "Ghostly", exposure="hidden", money=Decimal("0.10"))
    table.set_condition(ghost, health="dead")
    weapon, url = ghost.weapons.first(), reverse("loot", args=[table.campaign.pk])
    data = {f"to_{weapon.key}": table.patient.pk, f"to_{ghost.key}": "party"}
    purse = sum(one.money for one in table.campaign.characters.filter(npc=False))
    assert f"to_{weapon.key}" in table.read(table.gm, url)
    assert [table.browser(table.gm).post(url, data).status_code for _tap in range(2)] == [302, 302]
    assert table.patient.weapons.get(key=weapon.key).spec == weapon.spec
    assert sum(one.money for one in table.campaign.characters.filter(npc=False)) == purse + Decimal("0.10")
    assert table.browser(table.gm).post(url, {f"to_{weapon.key}": table.hero.pk}).status_code == 409
    assert str(weapon) in (told := chronicle(table, table.player))
    assert "Ghostly" not in told


def test_a_player_passes_part_of_a_stack_and_money_outside_a_fight(table):
    giver, taker = table.twin(table.hero, "Ana", table.player), table.twin(table.hero, "Bea", table.second)
    give_item(table.gm, Deal([giver.pk], "Found"), name="Flare", quantity=5, weight_kg=Decimal(1))
    reward(table.gm, Deal([giver.pk], "Found"), money=Decimal(10))
    url, browser = reverse("pass_things", args=[giver.pk]), table.browser(table.player)
    data = {"receiver": taker.pk, f"some_{giver.items.get().key}": 2, "money": "2.5"}
    for change, status in (
        ({"money": "11"}, 400),
        ({"receiver": table.archer.pk}, 409),
        ({"receiver": table.lurker.pk}, 400),
        ({}, 302),
        ({}, 302),
    ):
        assert browser.post(url, data | change).status_code == status
    assert [(one.items.get().quantity, one.money) for one in map(table.fresh, (giver, taker))] == [
        (3, 7.5),
        (2, 2.5),
    ]
    assert table.told(table.second)[-2:] == ["gear.received", "gear.collected"]
    assert table.browser(table.second).post(url, data).status_code == 403


@pytest.mark.parametrize("table", ["edad_de_piedra"], indirect=True)
def test_a_broken_weapon_arrives_broken(table):
    key = table.hero.weapons.first().key
    table.set_condition(table.hero, broken=[key])
    with pytest.raises(Conflict):
        pass_on(table.player, table.hero, table.patient.pk, things={key: None})
    pass_on(table.gm, table.hero, table.patient.pk, things={key: None})
    assert [table.fresh(one).condition["broken"] for one in (table.hero, table.patient)] == [[], [key]]


@pytest.mark.race
def test_two_racing_shares_move_a_weapon_once(transactional_db, table):
    table.set_condition(table.foe, health="dead")
    key = table.foe.weapons.first().key

    def share(to):
        try:
            share_loot(table.gm, {key: [to.pk]})
        except Refusal:
            return None
        return to.pk

    [winner] = filter(None, collide(lambda: share(table.hero), lambda: share(table.archer)))
    assert Weapon.objects.get(key=key).character_id == winner


def test_the_gm_gives_a_secret_piece_of_the_armory(table):
    row = stock(table.gm, Weapon, table.campaign.ruleset.weapon_type(name="Black blade", damage="3d4"))
    assert deal(table, "gear", table.hero, table.archer, piece=f"weapons {row.key}").status_code == 302
    assert [one.weapons.last().spec["damage"] for one in (table.hero, table.archer)] == ["3d4", "3d4"]


def test_money_is_written_with_the_readers_decimal_sign(table):
    body = table.twin(table.foe, "Body", money=Decimal("7.5"))
    table.set_condition(body, health="dead")
    browser = table.browser(table.gm, "es")
    assert "Dinero: 7,50" in browser.get(reverse("loot", args=[table.campaign.pk])).text
    share_loot(table.gm, {body.key: [table.hero.pk]})
    told = browser.get(reverse("chronicle", args=[table.campaign.pk])).text
    assert "recibió 7,50 en dinero" in told
    assert "Dinero: 7,50 → 0" in told


def test_only_the_gm_is_asked_for_the_fate_of_someone_dying_outside_a_fight(table):
    for one in (table.patient, table.hero):
        table.set_condition(one, res=0, health="dying")
    front, step = table.campaign.get_absolute_url(), reverse("edit_condition", args=[table.patient.pk])
    rulings = table.browser(table.gm).get(panel(table)).context["rulings"]
    assert [one.url for one in rulings if "fate" in one.what] == [step]
    assert re.findall(r'href="([^"]+)">Decide their fate', table.read(table.gm, front)) == [step]
    assert "Decide their fate" not in table.read(table.second, front)
