import pytest
from django.utils import timezone

from combat.models import Round
from rulesets.simulation.setups import Setup
from rulesets.simulation.tally import simulate
from simulator.actions import request_simulation
from simulator.models import Stage
from tests.support.racing import race


@pytest.mark.before_release
def test_a_deadline_and_pages_go_on_while_a_simulation_runs_until_the_gm_cancels_it(
    table, visit, unstarted_site
):
    options = table.campaign.house_rules.model_copy(
        update={"ranged_first": not table.campaign.house_rules.ranged_first}
    )
    earlier = request_simulation(table.gm, table.encounter, runs=10, options=options)
    earlier.tallies = [simulate(Setup.load(one), 10, earlier.seed).model_dump() for one in earlier.setups]
    earlier.stage = Stage.DONE
    earlier.save()
    table.rig()  # so that each of its fights is a long one
    table.set_tempo(deadline_hours=24)
    fight = table.encounter.get_absolute_url()

    (gm,) = visit(table.gm)
    gm.page.goto(fight)
    gm.follow("Simularlo desde aquí")
    gm.unfold("Repeticiones y semilla")
    gm.fill({"Repeticiones": 5000})
    gm.shoot("simulator-ask-phone")
    gm.press("Simular")
    gm.sees("Combates jugados")
    gm.shoot("simulator-running-phone")
    running = gm.page.url

    now = timezone.now()
    race(lambda: Round.objects.update(deadline=now, due_at=now))  # the ORM works in another thread
    gm.page.goto(fight)
    gm.sees("Asalto 2")
    gm.page.goto(running)
    gm.sees("Combates jugados")
    gm.press("Cancelar")
    gm.sees("Cancelada")

    gm.page.goto(earlier.get_absolute_url())
    gm.sees("Quién gana")
    gm.page.emulate_media(color_scheme="dark")
    gm.shoot("simulator-compared-dark-phone")
    assert unstarted_site.stop() == 0
