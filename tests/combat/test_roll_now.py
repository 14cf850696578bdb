import pytest
from django.urls import reverse

from combat.actions.undoing import undo_round
from rulesets.core.events import load_events
from tests.support.forms import submit


@pytest.fixture
def fight(realtime, table):
    table.rig()
    return table


def roll(fight, who=None):
    actions = [{"do": "attack", "target": str(fight.foe.pk)}]
    return fight.post(
        who or fight.player, "orders", character=str(fight.hero.pk), actions=actions, roll_now=True
    )


def seen_by(fight, who):
    fighters = fight.api(who).get(f"/api/v1/encounters/{fight.encounter.pk}/").json()["fighters"]
    return next(one["order"] for one in fighters if one["id"] == str(fight.hero.pk))


def test_the_die_that_a_player_is_shown_is_the_one_that_counts(fight):
    roll(fight)
    shown = load_events(fight.battle().orders[fight.hero.key].provisional)
    fight.resolve()
    played = load_events(fight.encounter.last_resolved().events)

    def die(events):
        workings = (one for event in events if event.actor == fight.hero.key for one in event.workings)
        return next(one.total.parts[0] for one in workings if one.purpose == "attack")

    assert die(shown) == die(played)


def test_only_its_player_sees_it_and_the_foes_numbers_stay_secret(fight):
    roll(fight)
    sums = [text for line in seen_by(fight, fight.player)["provisional"] for text in line["arithmetic"]]
    assert any("against ?" in text for text in sums)
    for other in (fight.second, fight.gm):
        assert (seen_by(fight, other)["locked"], seen_by(fight, other)["provisional"]) == (True, [])


def test_it_locks_the_order_through_an_undo_but_not_against_the_gm(fight):
    roll(fight)
    fight.resolve()
    undo_round(fight.gm, fight.encounter, 1)
    refused = fight.post(fight.player, "orders", character=str(fight.hero.pk), actions=[])
    assert (refused.status_code, refused.json()["code"]) == (409, "order_locked")
    fight.declare(fight.gm, fight.hero)
    assert not seen_by(fight, fight.player)["locked"]


def test_the_gm_cannot_peek_at_the_dice_this_way(fight):
    assert roll(fight, fight.gm).json()["code"] == "gm_rolls"


def test_an_order_with_nothing_to_roll_stays_open(fight):
    fight.post(fight.player, "orders", character=str(fight.hero.pk), actions=[], roll_now=True)
    assert not seen_by(fight, fight.player)["locked"]


def test_the_round_waits_for_the_last_player_to_narrate(fight):
    fight.attack(fight.second, fight.archer, fight.foe)
    roll(fight)
    page = fight.browser(fight.player).get(fight.encounter.get_absolute_url())
    assert (fight.round, "Rolled and locked" in page.text) == (1, True)
    submit(page, "prose", {"prose": "A clean cut."})
    assert fight.round == 2
    assert "A clean cut." in fight.read(fight.second, fight.encounter)


def test_it_waits_half_an_hour_and_later_prose_is_not_lost(realtime, fight):
    fight.attack(fight.second, fight.archer, fight.foe)
    roll(fight)
    page = fight.browser(fight.player).get(fight.encounter.get_absolute_url())
    realtime.wait(minutes=30)
    assert fight.round == 2
    submit(page, "prose", {"prose": "Better late."})
    assert "Better late." in fight.read(fight.second, fight.encounter)
    url = reverse("order_prose", args=[fight.encounter.pk, fight.hero.pk])
    refused = fight.browser(fight.player).post(url, {"round": 2, "prose": "Not rolled."})
    assert (refused.status_code, "Not rolled." in refused.text) == (409, True)
