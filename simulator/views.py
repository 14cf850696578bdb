from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.translation import get_language
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from accounts.resending import signed_in
from campaign.actions.guards import require_gm
from campaign.documents.forms import DocumentForm
from campaign.models import Member
from campaign.views.pages import all_valid, page, posted, refusal_on
from combat.models import Encounter, Plan
from combat.views.pages import fight_page
from rulesets.scenario.writing.file import scenario_text
from rulesets.simulation.omissions import left_out
from simulator.access import plan_for, simulation_for, visible_simulations
from simulator.actions import cancel_simulation, request_simulation
from simulator.charts import charts
from simulator.forms import SimulationForm
from simulator.records import filename_of, record_of


@signed_in
def simulate_plan(request: HttpRequest, plan_id: UUID) -> HttpResponse:
    return _ask(request, *plan_for(request.user, plan_id))


@fight_page
def simulate_fight(request: HttpRequest, reader: Member, encounter: Encounter) -> HttpResponse:
    return _ask(request, require_gm(reader), encounter)


def _ask(request: HttpRequest, gm: Member, source: Plan | Encounter) -> HttpResponse:
    campaign, data = gm.campaign, posted(request)
    usual, others = campaign.house_rules, campaign.plans.exclude(pk=source.pk)
    form = SimulationForm(data, others)
    rules = DocumentForm(campaign.ruleset, type(usual), data, prefix="options", editing=usual)
    if data is not None and all_valid(form, rules):
        with refusal_on(form):
            options = usual.model_copy(update=rules.labeled_values())
            return redirect(request_simulation(gm, source, options=options, **form.cleaned_data))
    return page(
        request,
        "simulator/ask.html",
        gm,
        source=source,
        fight=isinstance(source, Encounter),
        form=form,
        rules=rules,
        others=others.exists(),
        earlier=visible_simulations(gm),
    )


@signed_in
def simulation(request: HttpRequest, simulation_id: UUID) -> HttpResponse:
    gm, found = simulation_for(request.user, simulation_id)
    if request.headers.get("HX-Request") and not found.pending:
        return HttpResponseClientRefresh()
    setups, tallies = found.results()
    return page(
        request,
        "simulator/simulation.html",
        gm,
        simulation=found,
        charts=charts(tallies, {side for one in setups for side in one.party}),
        left_out=left_out(setups, tallies, get_language()),
    )


@signed_in
@require_POST
def cancel(request: HttpRequest, simulation_id: UUID) -> HttpResponse:
    gm, found = simulation_for(request.user, simulation_id)
    cancel_simulation(gm, found)
    return redirect(found)


@fight_page
def download_scenario(request: HttpRequest, reader: Member, encounter: Encounter) -> HttpResponse:
    require_gm(reader)
    return HttpResponse(
        scenario_text(record_of(encounter), get_language()),
        content_type="application/yaml; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, filename_of(encounter))},
    )
