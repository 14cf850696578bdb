from collections.abc import Mapping
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import once
from accounts.api.paging import PageQuery, page_of, paged
from accounts.refusals import Invalid
from campaign.access import member_of
from campaign.actions.guards import require_gm
from campaign.models import Member
from campaign.rules import refusing
from combat.access import encounter_for, visible_encounters
from combat.models import Encounter, Plan
from rulesets.core.documents import Document
from rulesets.scenario.writing.file import scenario_text
from simulator.access import simulation_for, visible_simulations
from simulator.actions import cancel_simulation, request_simulation
from simulator.api import shapes
from simulator.models import Stage
from simulator.records import filename_of, record_of


class SimulationQuery(PageQuery):
    plan = serializers.UUIDField(required=False)
    encounter = serializers.UUIDField(required=False)
    stage = serializers.ChoiceField(Stage.values, required=False)


class Simulations(APIView):
    @extend_schema(
        operation_id="list_simulations",
        parameters=[SimulationQuery],
        responses=page_of(shapes.ListedSimulationSerializer),
    )
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The GM's simulations, newest first."""
        gm, query = require_gm(member_of(request.user, campaign_id)), SimulationQuery.of(request)
        filters = {name: query[name] for name in ("plan", "encounter", "stage") if name in query}
        rows = gm.campaign.simulations.filter(pk__in=[one.pk for one in visible_simulations(gm, **filters)])
        shape = shapes.ListedSimulationSerializer
        return paged(request, query, rows, lambda page: shape(page, many=True).data, newest_first=True)

    @extend_schema(
        operation_id="start_simulation",
        request=shapes.NewSimulationSerializer,
        responses={201: shapes.SimulationSerializer},
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """The GM has a plan or a running fight played many times, in the background."""
        gm = require_gm(member_of(request.user, campaign_id))
        given = shapes.NewSimulationSerializer.of(request)
        options = _options(gm.campaign.house_rules, given.get("options", {}))

        def answer() -> Response:
            source, other = _source(gm, given), _plan(gm, given, "other") if "other" in given else None
            asked = request_simulation(
                gm, source, other=other, options=options, runs=given["runs"], seed=given["seed"]
            )
            return Response(shapes.simulation_data(asked), HTTPStatus.CREATED)

        return once(request, answer)


@extend_schema(operation_id="get_simulation", responses=shapes.SimulationSerializer)
@api_view(["GET"])
def simulation(request: Request, simulation_id: UUID) -> Response:
    """For the GM: how far it is and, once it is done, what it found."""
    return Response(shapes.simulation_data(simulation_for(request.user, simulation_id)[1]))


@extend_schema(operation_id="cancel_simulation", request=None, responses=shapes.ListedSimulationSerializer)
@api_view(["POST"])
def cancel(request: Request, simulation_id: UUID) -> Response:
    """The GM stops a simulation. One that has finished stays finished."""
    gm, found = simulation_for(request.user, simulation_id)

    def answer() -> Response:
        cancel_simulation(gm, found)
        return Response(
            shapes.ListedSimulationSerializer(simulation_for(request.user, simulation_id)[1]).data
        )

    return once(request, answer)


@extend_schema(operation_id="get_scenario", responses=shapes.ScenarioFileSerializer)
@api_view(["GET"])
def scenario(request: Request, encounter_id: UUID) -> Response:
    """For the GM: the fight as a scenario file. It holds no secret of the dice and no open order."""
    reader, fight = encounter_for(request.user, encounter_id)
    require_gm(reader)
    return Response({"filename": filename_of(fight), "text": scenario_text(record_of(fight), get_language())})


def _options(usual: Document, changes: Mapping[str, Any]) -> Document:
    try:
        with refusing("bad_option"):
            return usual.model_validate({**dict(usual), **changes})
    except Invalid as refusal:
        field = f"options.{refusal.field}" if refusal.field else "options"
        raise Invalid(refusal.code, refusal.message, field=field) from refusal


def _source(gm: Member, given: Mapping[str, Any]) -> Plan | Encounter:
    if ("plan" in given) == ("encounter" in given):
        raise Invalid("bad_source", _("Give “plan” or “encounter”, and not both."), field="plan")
    if "plan" in given:
        return _plan(gm, given, "plan")
    if found := visible_encounters(gm).filter(pk=given["encounter"]).first():
        return found
    raise Invalid("unknown_encounter", _("This campaign has no fight with that id."), field="encounter")


def _plan(gm: Member, given: Mapping[str, Any], field: str) -> Plan:
    if found := gm.campaign.plans.filter(pk=given[field]).first():
        return found
    raise Invalid("unknown_plan", _("This campaign has no prepared fight with that id."), field=field)
