import pytest
from django.urls import reverse

from accounts.refusals import Conflict, Invalid
from campaign.actions.characters import set_retired
from campaign.actions.deleting import delete_character, delete_scene
from campaign.bestiary import Muster
from combat.actions.commanding import command_npcs
from combat.actions.fights import end_fight
from combat.actions.mustering import reinforce
from combat.actions.planning import delete_plan, duplicate_plan, start_plan
from combat.commands import ENGAGE, HOLD, STANDING, Command, main_choices
from combat.plans import places_of
from rulesets.core.state import Place
from tests.asalto.test_secrets import signals_to
from tests.support.archives import imported, newcomer, packed, parts_of, rows_in, whole, with_rows
from tests.support.forms import OTHER_TAB, submit
from tests.support.plans import prepare

EVERY_GAME = pytest.mark.parametrize("table", ["nsd20", "valle", "edad_de_piedra"], indirect=True)


def visit(table, name, *args):
    return table.browser(table.gm).get(reverse(name, args=[table.campaign.pk, *args]))


def npcs(table, stem="Bandit"):
    return list(table.campaign.characters.filter(name__startswith=stem, deleted=None))


def wolves(table, count=2):
    side = table.battle().fight.place(table.foe.key).side
    reinforce(table.gm, table.encounter, 1, Place(key="", side=side), Muster({"wolf": count}))
    return npcs(table, "Wolf")


def test_a_fight_starts_with_new_npcs_and_a_refused_one_makes_none(table):
    page, typed = visit(table, "start_fight"), {"name": "Toll", "count_bandit": 2}
    refused = submit(page, "name", typed | {"new_side": "1"})
    assert ("at least two sides" in refused.text, npcs(table)) == (True, [])
    assert submit(refused, "name", {"new_side": "2"}).status_code == 302
    assert submit(page, "name", typed).status_code == 409
    assert [one.fighting for one in npcs(table)] == [True, True]


def test_reinforcements_come_from_the_bestiary_once(table):
    page = table.browser(table.gm).get(reverse("join_fight", args=[table.encounter.pk]))
    assert "Pick someone" in submit(page, "side").text
    assert submit(page, "side", {"count_bandit": 2, "round": 7}).status_code == 409
    assert [submit(page, "side", {"count_bandit": 2} | tab).status_code for tab in ({}, OTHER_TAB)] == [
        302,
        409,
    ]
    assert [one.key in table.battle().orders for one in npcs(table)] == [True, True]


def test_preparing_leaves_players_no_trace(table, django_capture_on_commit_callbacks):
    def seen():
        pages = ("campaign", "chronicle", "bin", "infirmary")
        texts = [table.read(table.player, reverse(one, args=[table.campaign.pk])) for one in pages]
        return [[line for line in text.splitlines() if "csrf" not in line] for text in texts]

    before = seen()
    with signals_to(table.gm, table.player) as heard, django_capture_on_commit_callbacks(execute=True):
        plan = prepare(table, "Toll", {"bandit": 2})
        duplicate_plan(table.gm, plan.pk)
        delete_plan(table.gm, plan.pk)
    assert (heard, seen()) == ({table.gm}, before)


def test_a_plan_keeps_the_whole_form_through_an_edit_and_starts_in_one_tap(table):
    typed = {
        "name": "Toll",
        "later": "",
        "count_bandit": 2,
        "at_2": 12,
        "surprised_1": "on",
        "deadline_hours": 5,
    }
    page = visit(table, "start_fight")
    assert [submit(page, "name", typed | tab).status_code for tab in ({}, OTHER_TAB)] == [302, 409]
    plan, (first, second) = table.campaign.plans.get(), npcs(table)
    submit(visit(table, "edit_plan", plan.pk), "name")
    same = table.campaign.plans.get()
    assert (same.places, same.surprised, same.setup, same.version) == (
        plan.places,
        [table.patient.key],
        plan.setup,
        2,
    )

    changes = {f"lurks_{first.pk}": "on", "count_wolf": 1}
    submit(visit(table, "edit_plan", plan.pk), "name", changes)
    assert {one.at for one in places_of(table.campaign.plans.get())} == {0, 12}
    listed = visit(table, "plans")
    taps = [submit(listed, "since", tab).url for tab in ({}, OTHER_TAB)]
    fight = table.campaign.encounters.get(name="Toll")
    assert taps == [fight.get_absolute_url(), table.campaign.get_absolute_url()]
    assert (fight.deadline_hours, fight.characters.count()) == (5, 4)
    assert (table.fresh(first).hidden, table.fresh(second).hidden, table.fresh(second).name) == (
        True,
        False,
        "Bandit",
    )


def test_a_duplicate_has_its_own_npcs_which_are_numbered_from_one_when_it_starts(table):
    plan = prepare(table, "Toll", {"bandit": 2})
    since = table.campaign.entries.first().number
    for _tap in range(2):
        duplicate_plan(table.gm, plan.pk, since=since)
    start_plan(table.gm, table.campaign.plans.get(name="Toll 2").pk)
    assert len({one.name for one in npcs(table)}) == 4
    delete_plan(table.gm, plan.pk)
    assert [(one.name, one.exposure) for one in npcs(table)] == [
        ("Bandit 1", "veiled"),
        ("Bandit 2", "veiled"),
    ]


def test_those_who_cannot_fight_are_named_and_left_out_only_on_request(table):
    plan = prepare(table, "Toll", {"bandit": 4}, [table.patient, table.hero])
    gone, retired, dead, _left = npcs(table)
    stale = visit(table, "plans")
    delete_character(table.gm, gone)
    set_retired(table.gm, retired, True)
    table.set_condition(dead, res=0, health="dead")
    assert submit(stale, "since").url == reverse("plans", args=[table.campaign.pk])
    page = visit(table, "plans")
    for reason in ("1 has been deleted", "2 is out of play", "3 is dead", "Ilduara is already in a fight"):
        assert reason in page.text
    assert "takes them out" in visit(table, "edit_plan", plan.pk).text
    submit(page, "since")
    assert table.campaign.encounters.get(name="Toll").characters.count() == 2


def test_a_plan_whose_scene_is_gone_does_not_start_before_the_whole_table(table):
    scene = table.scene(table.patient)
    plan = prepare(table, "Toll", {"bandit": 1}, scene=scene)
    delete_scene(table.gm, scene)
    scene.delete()
    with pytest.raises(Conflict, match="scene is finished or deleted"):
        start_plan(table.gm, plan.pk)


def test_a_plan_travels_in_an_export_and_a_spoiled_one_is_refused(table):
    prepare(table, "Toll", {"bandit": 1})
    content = whole(table.campaign)
    copy = imported(content, newcomer()).campaign
    assert start_plan(copy.members.get(role="gm"), copy.plans.get().pk).characters.count() == 2
    parts = parts_of(content)
    (row,) = rows_in(parts, "combat.plan")
    for spoiled in ({"surprised": ["nobody"]}, {"setup": {"version": 1, "time_zone": "Mars"}}):
        with pytest.raises(Invalid):
            imported(packed(with_rows(parts, "combat.plan", [row | spoiled])), newcomer())


@EVERY_GAME
def test_one_order_spreads_a_group_over_the_foes_each_with_its_own_weapon(table):
    pack = wolves(table)
    page = table.browser(table.gm).get(reverse("order_many", args=[table.encounter.pk]))
    assert submit(page, "round", {"bands": "group:Wolf"}).status_code == 302
    orders = [table.battle().orders[one.key] for one in pack]
    assert [(one.default, one.after_seal) for one in orders] == [(False, True)] * 2
    assert table.hero.key in str(orders[0].actions)
    assert pack[0].weapons.get().key in str(orders[0].actions)
    assert table.archer.key in str(orders[1].actions)


@EVERY_GAME
def test_every_action_on_offer_can_go_to_many(table):
    keys = [one.key for one in wolves(table)]
    offered = [one.do for one in main_choices(table.battle(), table.battle().fighters[keys[0]])]
    for do in (HOLD, STANDING, *offered):
        assert command_npcs(table.gm, table.encounter, 1, keys, Command(do, meters=1), "They howl") == {}
        given = table.battle().orders[keys[1]].actions["actions"]
        assert do == STANDING or [one["do"] for one in given] == ([] if do == HOLD else [do])
    assert command_npcs(table.gm, table.encounter, 1, [table.lurker.key], Command(STANDING)) == {}


def test_those_who_cannot_obey_are_named_and_players_characters_take_no_such_order(table):
    table.set_condition(table.thug, res=0, health="dead")
    keys = [table.foe.key, table.thug.key, table.hero.key]
    refused = command_npcs(table.gm, table.encounter, 1, keys, Command(ENGAGE, table.archer.key))
    assert list(refused) == [table.thug]
    assert table.hero.key not in table.battle().orders
    with pytest.raises(Invalid, match="Malasangre: It has no such foe"):
        command_npcs(table.gm, table.encounter, 1, keys[:1], Command(ENGAGE, table.thug.key))
    assert table.archer.key in str(table.battle().orders[table.foe.key].actions)


def test_a_side_takes_standing_orders_without_its_hidden(table):
    page = table.browser(table.gm).get(reverse("order_many", args=[table.encounter.pk]))
    submit(page, "round", {"bands": "side:Bandits", "standing-target": "most_hurt", "drill": ""})
    targets = [table.fresh(one).standing["target"] for one in (table.foe, table.thug, table.lurker)]
    assert targets == ["most_hurt", "most_hurt", "opponent"]


def test_the_fallen_npcs_are_cleared_away_after_the_fight(table):
    for one in (table.thug, table.hero):
        table.set_condition(one, res=0, health="dead")
    end_fight(table.gm, table.encounter, 1, {})
    url = reverse("clear_fallen", args=[table.encounter.pk])
    assert url in table.read(table.gm, table.encounter)
    assert table.browser(table.player).post(url).status_code == 403
    table.browser(table.gm).post(url)
    assert list(table.campaign.characters.filter(retired=True)) == [table.thug]
    assert url not in table.read(table.gm, table.encounter)


def test_those_who_wait_for_a_plan_are_not_offered_as_reinforcements(table):
    prepare(table, "The toll", {"bandit": 2})
    offered = table.read(table.gm, reverse("join_fight", args=[table.encounter.pk]))
    assert table.patient.name in offered
    assert "Bandit 1" not in offered


def test_the_page_keeps_all_of_a_plans_riders(table, monkeypatch):
    monkeypatch.setattr("combat.forms.fights.MOST_RIDER_ROWS", 1)
    plan = prepare(table, "Cavalry", {"bandit": 4})
    us, *them = places_of(plan)
    mounts = {them[0].key: them[1].key, them[2].key: them[3].key}
    plan.places = [one.model_copy(update={"mount": mounts.get(one.key)}).stored() for one in (us, *them)]
    plan.save()
    assert submit(visit(table, "edit_plan", plan.pk), "name").status_code == 302
    plan.refresh_from_db()
    assert {one.key: one.mount for one in places_of(plan) if one.mount} == mounts
