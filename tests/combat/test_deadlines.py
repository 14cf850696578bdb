from datetime import UTC, datetime, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from combat.actions.fights import end_fight, start_fight
from combat.actions.rounds import set_sealing
from combat.actions.undoing import undo_round
from combat.models import Pulse
from combat.tasks import resolve_ready_rounds
from combat.tempo import Tempo
from tests.support.forms import submit

WEDNESDAY = datetime(2027, 1, 13, 12, tzinfo=UTC)


@pytest.fixture
def fight(realtime, table):
    table.rig()
    return table


def deadline(fight):
    return fight.battle().round.deadline


def test_at_the_deadline_the_round_resolves_with_standing_orders_for_the_silent(realtime, fight):
    fight.attack(fight.player, fight.hero, fight.foe)
    realtime.wait(hours=47, minutes=59)
    assert fight.round == 1
    realtime.wait(minutes=1)
    assert (fight.round, deadline(fight)) == (2, WEDNESDAY + timedelta(days=2))
    assert fight.encounter.last_resolved().orders.get(character=fight.archer).default


def test_each_reader_sees_the_deadline_in_their_own_zone_or_else_the_campaigns(fight):
    fight.set_tempo(time_zone="Europe/Madrid")
    User.objects.filter(pk=fight.player.user_id).update(time_zone="America/Bogota")
    for url in (fight.encounter, "/"):
        assert "Wednesday, January 13, 07:00 -05" in fight.read(fight.player, url)
        assert "Wednesday, January 13, 13:00 CET" in fight.read(fight.second, url)


def test_only_those_still_awaited_are_reminded_and_only_once(realtime, fight):
    fight.attack(fight.player, fight.hero, fight.foe)
    realtime.wait(hours=35)
    assert (fight.asked(fight.player), fight.asked(fight.second)) == ([], ["call.orders"])
    realtime.tick(hours=3)
    assert fight.told(fight.player) == ["call.orders"]
    assert fight.told(fight.second) == ["call.orders", "call.reminder"]
    assert fight.asked(fight.second) == ["call.reminder"]
    assert fight.told(fight.gm) == fight.told(fight.spectator) == []


def test_a_new_round_calls_everyone_again_and_the_end_calls_nobody(fight):
    fight.resolve()
    assert fight.told(fight.second) == ["call.orders", "round.resolved", "call.orders"]
    assert [one.until for one in fight.second.notices.filter(settled=False).exclude(request="")] == [
        WEDNESDAY
    ]
    end_fight(fight.gm, fight.encounter, 2, {})
    assert (fight.asked(fight.second), fight.told(fight.second)[-1]) == ([], "fight.ended")


def test_one_day_more_adds_one_day_however_often_it_is_clicked(realtime, fight):
    browser, later = fight.browser(fight.gm), WEDNESDAY + timedelta(days=1)
    assert later.isoformat() in browser.get(fight.encounter.get_absolute_url()).text
    for _click in range(2):
        browser.post(reverse("tempo", args=[fight.encounter.pk]), {"round": 1, "deadline": later.isoformat()})
    assert deadline(fight) == fight.second.notices.get().until == later
    realtime.wait(hours=71)
    assert fight.round == 1


def test_the_gm_types_a_deadline_in_their_own_zone_and_a_past_one_is_refused(fight):
    User.objects.filter(pk=fight.gm.user_id).update(time_zone="Europe/Madrid")
    page = fight.browser(fight.gm).get(reverse("tempo", args=[fight.encounter.pk]))
    assert 'value="2027-01-13T13:00"' in page.text
    refused = submit(page, "deadline", {"deadline": "2027-01-10T09:00"})
    assert refused.status_code == 400
    assert "within the next 90 days" in refused.text
    submit(page, "deadline", {"deadline": "2027-01-20T09:00"})
    assert deadline(fight) == datetime(2027, 1, 20, 8, tzinfo=UTC)


def test_a_pause_keeps_the_time_that_was_left(realtime, fight):
    realtime.wait(hours=40)
    assert fight.post(fight.gm, "pause").json()["paused_for"] == "gm"
    assert fight.asked(fight.player) == []
    realtime.wait(days=20)
    assert fight.round == 1
    fight.post(fight.gm, "resume")
    assert deadline(fight) == timezone.now() + timedelta(hours=8)
    assert fight.asked(fight.player) == ["call.orders"]


def test_orders_given_during_a_pause_are_played_on_resuming(fight):
    fight.post(fight.gm, "pause")
    fight.attack(fight.player, fight.hero, fight.foe)
    fight.attack(fight.second, fight.archer, fight.foe)
    assert fight.round == 1
    assert fight.post(fight.gm, "resume").json()["round"] == 2


def test_an_undone_round_has_no_deadline_until_it_is_resumed(realtime, fight):
    fight.resolve()
    undo_round(fight.gm, fight.encounter, 1)
    realtime.wait(days=9)
    assert (fight.round, fight.asked(fight.player)) == (1, [])
    fight.post(fight.gm, "resume")
    assert deadline(fight) == timezone.now() + timedelta(hours=48)


def test_a_grace_period_lets_people_change_their_minds(realtime, fight):
    fight.set_tempo(grace_minutes=30)
    fight.attack(fight.player, fight.hero, fight.foe)
    realtime.wait(hours=2)
    fight.attack(fight.second, fight.archer, fight.foe)
    realtime.wait(minutes=29)
    assert "The round closes on" in fight.read(fight.player, fight.encounter)
    fight.declare(fight.player, fight.hero)
    realtime.wait(minutes=1)
    assert fight.round == 2
    assert fight.encounter.last_resolved().orders.get(character=fight.hero).actions["actions"] == []


def test_the_deadline_waits_for_no_seal_and_no_ruling(realtime, fight):
    set_sealing(fight.gm, fight.encounter, by_hand=True)
    fight.resolve()
    assert fight.asked(fight.gm) == ["call.seal"]
    fight.declare(fight.player, fight.hero, {"do": "free_form"}, prose="I cut the rope.")
    realtime.wait(hours=48)
    assert fight.round == 3


def test_a_reviewed_round_closes_to_players_and_publishes_itself_if_the_gm_stays_away(realtime, fight):
    fight.set_tempo(reviewed=True)
    fight.attack(fight.player, fight.hero, fight.foe)
    realtime.wait(hours=48)
    assert (fight.round, fight.asked(fight.gm), fight.asked(fight.second)) == (1, ["call.review"], [])
    late = fight.post(fight.second, "orders", character=str(fight.archer.pk), actions=[])
    assert (late.status_code, late.json()["code"]) == (409, "round_closed")
    realtime.wait(hours=48)
    assert (fight.round, fight.asked(fight.gm)) == (2, [])


def test_a_deadline_that_passed_while_the_site_was_down_is_extended_by_the_time_lost(realtime, fight):
    realtime.wait(hours=45)
    realtime.go_down(hours=10)
    fight.attack(fight.player, fight.hero, fight.foe)  # before the first sweep
    before = Pulse.objects.get().at
    for _worker in range(2):
        Pulse.objects.update(at=before)
        resolve_ready_rounds()
    assert (fight.round, deadline(fight)) == (1, WEDNESDAY + timedelta(hours=10))
    assert "The site was down" in fight.read(fight.player, fight.campaign)


def test_with_no_deadline_a_round_waits(realtime, fight):
    fight.set_tempo(deadline_hours=None)
    realtime.wait(days=400)
    assert (fight.round, fight.told(fight.second)) == (1, ["call.orders"])


def test_an_idle_sweep_is_two_queries(fight, django_assert_num_queries):
    resolve_ready_rounds()
    with django_assert_num_queries(2):
        resolve_ready_rounds()


@pytest.mark.slow
def test_the_tempo_page_saves_and_the_next_fight_starts_with_the_same(fight):
    page = fight.browser(fight.gm).get(reverse("tempo", args=[fight.encounter.pk]))
    typed = {
        "deadline_hours": 24,
        "deadline_time": "21:00",
        "time_zone": "Europe/Madrid",
        "skips_weekends": "on",
    }
    assert submit(page, "deadline_hours", typed).status_code == 302
    assert deadline(fight) == datetime(2027, 1, 12, 20, tzinfo=UTC)
    places, tempo = fight.battle().fight.places, Tempo.of(fight.battle().encounter)
    end_fight(fight.gm, fight.encounter, 1, {})
    assert Tempo.of(start_fight(fight.gm, name="Again", places=places)) == tempo != Tempo()


@pytest.mark.parametrize(
    ("route", "body", "status", "field"),
    [
        ("tempo", {"deadline_hours": 0}, 400, "deadline_hours"),
        ("tempo", {"time_zone": "Mars/Olympus"}, 400, "time_zone"),
        ("deadline", {"deadline": "9999-12-31T23:59:59Z"}, 400, "deadline"),
        ("pause", {"round": 7}, 409, "round"),
    ],
)
def test_the_api_names_the_field_at_fault(fight, route, body, status, field):
    answer = fight.post(fight.gm, route, **body)
    assert (answer.status_code, answer.json()["field"]) == (status, field)


def test_only_the_gm_sets_the_tempo(fight):
    bodies = {
        "tempo": {},
        "pause": {},
        "resume": {},
        "hold": {},
        "deadline": {"deadline": WEDNESDAY.isoformat()},
    }
    assert {fight.post(fight.player, route, **body).status_code for route, body in bodies.items()} == {403}
