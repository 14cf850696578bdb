from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.refusals import Conflict, Invalid
from campaign.models import Character
from combat.actions.planning import duplicate_plan
from rulesets.simulation.findings import findings
from rulesets.simulation.setups import Setup
from rulesets.simulation.tally import Tally, simulate
from simulator import running
from simulator.actions import MOST_KEPT, cancel_simulation, request_simulation
from simulator.charts import charts
from simulator.models import Simulation, Stage
from simulator.queueing import SILENCE, claim_next, report
from simulator.snapshots import snapshot
from simulator.tasks import forget_old_simulations
from tests.support.forms import submit
from tests.support.plans import prepare


def stage(simulation):
    simulation.refresh_from_db()
    return simulation.stage


@pytest.mark.slow
def test_the_gm_compares_house_rules_and_the_campaign_does_not_change(table, plan):
    def campaign():
        table.campaign.refresh_from_db()
        return (
            table.campaign.revision,
            table.campaign.options,
            table.campaign.entries.count(),
            table.conditions(),
        )

    before, url = campaign(), f"/fights/{table.encounter.pk}/simulate/"
    typed = {"runs": 5, "options-initiative": "each_round"}
    result = submit(table.browser(table.gm).get(url), "runs", typed).url
    assert "Waiting for its turn" in table.read(table.gm, result)
    running.run(claim_next())

    done = Simulation.objects.get()
    assert (done.stage, done.done) == (Stage.DONE, 10)
    assert Tally(**done.tallies[0]) == simulate(Setup.load(done.setups[0]), 5, done.seed)
    text = table.read(table.gm, result)
    assert "within the margin" in text
    assert f"In plain sight from the start: {table.lurker.name}" in text
    assert campaign() == before


def test_a_snapshot_is_the_same_whatever_the_players_have_declared(table):
    before = snapshot(table.encounter).stored()
    table.attack(table.player, table.hero, table.foe)
    assert snapshot(table.encounter).stored() == before
    assert table.encounter.secret not in str(before)


def test_to_all_but_the_gm_plans_and_simulations_are_missing(table, plan):
    simulation = request_simulation(table.gm, plan)
    for who in (table.player, table.spectator, table.outsider):
        browser = table.browser(who)
        assert browser.get(f"/plans/{plan.pk}/simulate/").status_code == 404
        assert browser.get(simulation.get_absolute_url()).status_code == 404
        assert browser.post(f"{simulation.get_absolute_url()}cancel/").status_code == 404
    assert table.browser(table.player).post(f"/fights/{table.encounter.pk}/simulate/").status_code == 403
    assert stage(simulation) == Stage.QUEUED


def test_a_plan_goes_without_the_deleted_and_needs_two_sides(table, plan):
    earlier = request_simulation(table.gm, plan)
    Character.objects.filter(pk=table.foe.pk).update(deleted=timezone.now())
    assert table.foe.key not in snapshot(plan).state.characters
    assert table.browser(table.gm).get(earlier.get_absolute_url()).status_code == 404
    lonely = table.campaign.plans.create(name="Alone", places=plan.places[:1])
    with pytest.raises(Invalid, match="two sides") as refusal:
        request_simulation(table.gm, plan, other=lonely)
    assert refusal.value.field == "other"


def test_one_runs_at_a_time_and_a_campaign_s_queue_is_short(table, plan):
    first, second = (request_simulation(table.gm, plan) for _ in range(2))
    with pytest.raises(Conflict, match="under way"):
        request_simulation(table.gm, plan)
    claimed = claim_next()
    assert (claimed, claim_next()) == (first, None)
    cancel_simulation(table.gm, first)
    running.run(claimed)
    assert (stage(first), first.tallies, claim_next()) == (Stage.CANCELED, None, second)


def test_one_whose_worker_is_gone_starts_over_once_and_then_fails(table, plan):
    simulation = request_simulation(table.gm, plan)
    lost = claim_next()
    Simulation.objects.update(heard=timezone.now() - SILENCE)
    assert claim_next().attempt == 2
    assert not report(lost, stage=Stage.DONE)
    Simulation.objects.update(heard=timezone.now() - SILENCE)
    assert claim_next() is None
    assert "cut short twice" in table.read(table.gm, simulation)


@pytest.mark.slow
def test_one_whose_child_is_killed_waits_for_another_turn(table, plan, monkeypatch):
    class Doomed(running.Child):
        def __init__(self, simulation):
            super().__init__(simulation)
            self.process.kill()

    monkeypatch.setattr(running, "Child", Doomed)
    simulation = request_simulation(table.gm, plan)
    running.run(claim_next())
    assert stage(simulation) == Stage.QUEUED


@pytest.mark.slow
def test_one_that_passes_the_time_limit_is_stopped(table, plan, monkeypatch):
    monkeypatch.setattr(running, "TIME_LIMIT", 0)
    simulation = request_simulation(table.gm, plan)
    running.run(claim_next())
    assert "took too long" in table.read(table.gm, simulation)


@pytest.mark.slow
def test_a_child_ends_when_its_parent_lets_go(table, plan):
    child = running.Child(request_simulation(table.gm, plan, runs=5000))
    while not child.done and child.talk.is_alive():
        child.talk.join(0.05)
    child.process.stdin.close()
    assert child.process.wait() == 1
    assert child.done
    child.stop()


def test_old_results_are_pruned(table, plan):
    for _ in range(MOST_KEPT + 1):
        cancel_simulation(table.gm, latest := request_simulation(table.gm, plan))
    assert Simulation.objects.count() == MOST_KEPT
    Simulation.objects.exclude(pk=latest.pk).update(created=timezone.now() - timedelta(days=31))
    forget_old_simulations()
    assert Simulation.objects.get() == latest


def test_only_those_who_stay_hidden_are_said_not_to_lie_in_wait(table):
    plan = prepare(table, "The toll", {"bandit": 2}, [table.hero, table.lurker])
    setup = snapshot(plan)
    assert (len(setup.places), setup.hidden) == (4, (table.lurker.key,))


def test_a_plan_and_its_copy_are_compared_bandit_by_bandit(table):
    plan = prepare(table, "The toll", {"bandit": 2, "wolf": 1}, [table.hero])
    duplicate_plan(table.gm, plan.pk)
    tallies = [simulate(snapshot(one), 2, "") for one in table.campaign.plans.all()]
    tallies[1].fighters[-1].name = "Bear"
    assert [(row.label, row.gap is not None) for row in findings(tallies)[1].rows] == [
        (table.hero.name, True),
        ("Bandit 1 / Bandit 3", True),
        ("Bandit 2 / Bandit 4", True),
        ("Wolf", False),
        ("Bear", False),
    ]


def test_the_chances_of_the_foes_are_folded_under_the_party_s(table):
    setup = snapshot(prepare(table, "The toll", {"bandit": 2}, [table.hero]))
    wins, falls, *_others = charts([simulate(setup, 1, "")], setup.party)
    assert wins.folded == []
    assert [one.label for one in falls.lines] == [table.hero.name]
    assert [one.label for one in falls.folded] == ["Bandit 1", "Bandit 2"]
