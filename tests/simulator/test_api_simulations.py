import pytest

from simulator import running
from simulator.queueing import claim_next
from tests.support.listing import queries


@pytest.fixture
def url(table):
    return f"/api/v1/campaigns/{table.campaign.pk}/simulations/"


@pytest.mark.slow
@pytest.mark.both_databases
def test_a_program_compares_house_rules_and_reads_the_figures(table, plan, url):
    gm = table.api(table.gm)
    asked = gm.post(url, {"plan": plan.pk, "runs": 4, "options": {"initiative": "each_round"}}).json()
    assert (asked["stage"], asked["total"], asked["findings"]) == ("queued", 8, [])
    running.run(claim_next())
    done = gm.get(f"/api/v1/simulations/{asked['id']}/").json()
    assert (done["stage"], done["done"], len(done["titles"])) == ("done", 8, 2)
    for setup in ("first", "second"):
        assert sum(row[setup]["value"] for row in done["findings"][0]["rows"]) == pytest.approx(1)


def test_simulations_are_listed_and_canceled_by_the_gm_alone(table, plan, url):
    gm = table.api(table.gm)
    one = f"/api/v1/simulations/{gm.post(url, {'encounter': table.encounter.pk}).json()['id']}/"
    few = queries(gm, url)
    gm.post(url, {"plan": plan.pk})
    assert queries(gm, url) == few
    for who, status in ((table.player, 403), (table.spectator, 403), (table.outsider, 404)):
        client = table.api(who)
        assert {client.get(url).status_code, client.post(url, {"plan": plan.pk}).status_code} == {status}
        assert {client.get(one).status_code, client.post(one + "cancel/").status_code} == {404}
    assert gm.post(one + "cancel/").json()["stage"] == "canceled"
    assert [each["plan"] for each in gm.get(url + "?stage=queued").json()["results"]] == [str(plan.pk)]


def test_a_bad_request_names_its_field(table, plan, url):
    for body, field in (
        ({}, "plan"),
        ({"plan": plan.pk, "encounter": table.encounter.pk}, "plan"),
        ({"encounter": plan.pk}, "encounter"),
        ({"plan": plan.pk, "other": table.hero.pk}, "other"),
        ({"plan": plan.pk, "options": {"initiative": "never"}}, "options.initiative"),
    ):
        assert table.api(table.gm).post(url, body).json()["field"] == field


def test_the_scenario_is_the_file_that_the_page_gives(table):
    table.resolve()
    address = f"/api/v1/encounters/{table.encounter.pk}/scenario/"
    page = table.read(table.gm, f"/fights/{table.encounter.pk}/scenario/")
    assert table.api(table.gm).get(address).json()["text"] == page
    assert table.api(table.player).get(address).status_code == 403
