"""Prepared fights, which are the GM's alone."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import once
from accounts.api.paging import PageQuery, page_of, paged
from accounts.api.versions import matching, tagged
from accounts.refusals import Invalid
from campaign.access import member_of
from campaign.actions.guards import require_gm
from campaign.models import Member
from combat.access import encounter_for
from combat.actions import planning
from combat.api import plan_shapes as shapes
from combat.api.lineups import NOWHERE, lineup_of
from combat.api.serializers import EncounterSerializer, encounter_data
from combat.forms.fights import SIDES
from combat.models import Plan
from combat.plans import Lineup, Setup, places_of


class Plans(APIView):
    @extend_schema(
        operation_id="list_plans", parameters=[PageQuery], responses=page_of(shapes.PlanSerializer)
    )
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The GM's prepared fights."""
        gm = _gm(request, campaign_id)
        plans = gm.campaign.plans.all()
        return paged(request, PageQuery.of(request), plans, lambda page: shapes.plans_data(gm, page))

    @extend_schema(
        operation_id="create_plan", request=shapes.NewPlanSerializer, responses={201: shapes.PlanSerializer}
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """The GM prepares a fight in secret. Its fighters may be in another meanwhile."""
        gm = _gm(request, campaign_id)
        lineup = _lineup(gm, shapes.NewPlanSerializer.of(request))
        return once(request, lambda: _answer(gm, planning.save_plan(gm, lineup), HTTPStatus.CREATED))


class OnePlan(APIView):
    @extend_schema(operation_id="get_plan", responses=shapes.PlanSerializer)
    def get(self, request: Request, campaign_id: UUID, plan_id: UUID) -> Response:
        """A prepared fight, and who of it cannot fight now."""
        gm = _gm(request, campaign_id)
        return _answer(gm, _plan(gm, plan_id))

    @extend_schema(
        operation_id="edit_plan", request=shapes.PlanEditSerializer, responses=shapes.PlanSerializer
    )
    def patch(self, request: Request, campaign_id: UUID, plan_id: UUID) -> Response:
        """The GM changes a prepared fight."""
        gm = _gm(request, campaign_id)
        plan, given = _plan(gm, plan_id), shapes.PlanEditSerializer.of(request)
        with matching(request, plan.version) as version:
            if Setup.load(plan.setup).in_scene and not plan.scene and "scene" not in given:
                raise planning.scene_gone()  # or an edit of its name would make a private fight public
            lineup = _lineup(gm, given, _as_planned(plan))
            return _answer(gm, planning.save_plan(gm, lineup, plan, version=version))

    @extend_schema(operation_id="delete_plan", responses={204: None})
    def delete(self, request: Request, campaign_id: UUID, plan_id: UUID) -> Response:
        """The GM deletes a prepared fight, and the recruits that only it names."""
        gm = _gm(request, campaign_id)
        planning.delete_plan(gm, _plan(gm, plan_id).pk)
        return Response(status=HTTPStatus.NO_CONTENT)


@extend_schema(operation_id="duplicate_plan", request=None, responses={201: shapes.PlanSerializer})
@api_view(["POST"])
def duplicate_plan(request: Request, campaign_id: UUID, plan_id: UUID) -> Response:
    """The GM copies a prepared fight. The copy has recruits of its own."""
    gm = _gm(request, campaign_id)

    def answer() -> Response:
        copy = planning.duplicate_plan(gm, _plan(gm, plan_id).pk)
        assert copy  # only a page's second tap makes none
        return _answer(gm, copy, HTTPStatus.CREATED)

    return once(request, answer)


@extend_schema(
    operation_id="start_plan", request=shapes.PlanStartSerializer, responses={201: EncounterSerializer}
)
@api_view(["POST"])
def start_plan(request: Request, campaign_id: UUID, plan_id: UUID) -> Response:
    """The GM starts a prepared fight, which uses the plan up."""
    gm, given = _gm(request, campaign_id), shapes.PlanStartSerializer.of(request)

    def answer() -> Response:
        started = planning.start_plan(gm, _plan(gm, plan_id).pk, **given)  # a retry finds no plan
        return Response(encounter_data(*encounter_for(request.user, started.pk)), HTTPStatus.CREATED)

    return once(request, answer)


def _gm(request: Request, campaign_id: UUID) -> Member:
    return require_gm(member_of(request.user, campaign_id))


def _plan(gm: Member, plan_id: UUID) -> Plan:
    return get_object_or_404(gm.campaign.plans, pk=plan_id)


def _answer(gm: Member, plan: Plan, status: int = HTTPStatus.OK) -> Response:
    return tagged(shapes.plans_data(gm, [plan])[0], plan.version, status)


def _lineup(gm: Member, given: Mapping[str, Any], base: Lineup | None = None) -> Lineup:
    """With no more sides than its page can show, which would drop the rest at the next save."""
    lineup = lineup_of(gm, given, base)
    if len({place.side for place in (*lineup.places, lineup.spot)} - {NOWHERE.side}) > len(SIDES):
        message = _("A prepared fight has at most %(most)d sides.") % {"most": len(SIDES)}
        raise Invalid("too_many_sides", message, field="fighters")
    return lineup


def _as_planned(plan: Plan) -> Lineup:
    setup = Setup.load(plan.setup)
    return Lineup(
        name=plan.name,
        places=places_of(plan),
        spot=NOWHERE,
        surprised=plan.surprised,
        lurking=[key for key, one in setup.recruits.items() if one.lurks],
        scene=plan.scene,
        seal_by_hand=setup.seal_by_hand,
        tempo=setup.tempo,
        time_zone=setup.time_zone,
    )
