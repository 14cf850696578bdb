"""Real threads on real connections. These run on SQLite, and again on PostgreSQL."""

from functools import partial

import pytest

from combat.models import Status
from combat.tasks import resolve_ready_rounds
from tests.support.racing import collide

pytestmark = [pytest.mark.race, pytest.mark.django_db(transaction=True)]


def post(table, who, route, **body):
    return partial(table.api(who).post, f"/api/v1/encounters/{table.encounter.pk}/{route}/", body)


def attack(table, who, character, number):
    actions = [{"do": "attack", "target": str(table.foe.pk)}]
    return post(table, who, "orders", round=number, character=str(character.pk), actions=actions)


def test_many_requests_to_resolve_one_round_resolve_it_once(table):
    table.rig()
    for number in (1, 2, 3):
        answers = collide(*(post(table, table.gm, "resolve", round=number) for _ in range(6)))
        assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409, 409, 409]
        played = table.encounter.rounds.get(number=number)
        assert played.status == Status.RESOLVED
        assert played.conditions.items() <= table.conditions().items()
    assert table.campaign.entries.filter(kind="round.resolved").count() == 3


def test_the_last_two_orders_arriving_together_resolve_the_round(table):
    table.rig()
    for number in (1, 2, 3):
        answers = collide(
            attack(table, table.player, table.hero, number), attack(table, table.second, table.archer, number)
        )
        assert [answer.status_code for answer in answers] == [200, 200]
        assert table.round == number + 1


def test_the_last_order_the_gm_and_the_sweep_together_resolve_one_round(table):
    table.rig()
    for number in (1, 2, 3):
        attack(table, table.player, table.hero, number)()
        order, click, _ = collide(
            attack(table, table.second, table.archer, number),
            post(table, table.gm, "resolve", round=number),
            resolve_ready_rounds,
        )
        assert sorted([order.status_code, click.status_code]) == [200, 409]
        assert table.round == number + 1


def test_a_deadline_that_fires_as_the_gm_clicks_resolves_one_round(realtime, table, caplog):
    table.rig()
    table.set_tempo(pauses_for_silence=False)
    resolve_ready_rounds()
    for number in (1, 2, 3):
        realtime.move_to(table.battle().round.deadline)
        click, *_ = collide(
            post(table, table.gm, "resolve", round=number), resolve_ready_rounds, resolve_ready_rounds
        )
        assert click.status_code in (200, 409)
        assert table.round == number + 1
        assert table.encounter.last_resolved().conditions.items() <= table.conditions().items()
    assert table.campaign.entries.filter(kind="round.resolved").count() == 3
    assert "Could not" not in caplog.text  # a sweep logs its failure, and goes on
