"""The GM does one thing to several characters. Each answers with them as they then stand."""

from collections.abc import Callable, Collection, Iterable
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from accounts.refusals import Invalid
from asalto.panel import harming
from asalto.panel.api import bodies
from asalto.panel.party import living_party
from campaign.access import member_of, visible_characters
from campaign.actions import rewarding
from campaign.actions.dealing import Deal, new_stamp
from campaign.actions.guards import require_gm
from campaign.api.amending import faults_under
from campaign.api.picking import read_pick
from campaign.api.serializers import CharacterSerializer, character_data
from campaign.models import ArmorPiece, Member, Weapon

DEALT = CharacterSerializer(many=True)


@extend_schema(operation_id="harm_characters", request=bodies.PointsDeedSerializer, responses=DEALT)
@api_view(["POST"])
def harm(request: Request, campaign_id: UUID) -> Response:
    """The GM deals damage, by the game's own rules, in a fight or out of one."""
    gm, body = _read(request, campaign_id, bodies.PointsDeedSerializer)
    amount, how = harming.read_amount(body["amount"]), _one_of(gm.campaign.ruleset.harms, body, "how")
    return _deal(request, gm, body, lambda deal: harming.harm(gm, deal, amount, how=how, each=body["each"]))


@extend_schema(operation_id="heal_characters", request=bodies.PointsDeedSerializer, responses=DEALT)
@api_view(["POST"])
def heal(request: Request, campaign_id: UUID) -> Response:
    """The GM heals, by the game's own rules."""
    gm, body = _read(request, campaign_id, bodies.PointsDeedSerializer)
    amount, how = harming.read_amount(body["amount"]), _one_of(gm.campaign.ruleset.cures, body, "how")
    return _deal(request, gm, body, lambda deal: harming.heal(gm, deal, amount, how=how, each=body["each"]))


@extend_schema(operation_id="set_state", request=bodies.StateDeedSerializer, responses=DEALT)
@api_view(["POST"])
def set_state(request: Request, campaign_id: UUID) -> Response:
    """The GM gives them a state, or lifts it."""
    gm, body = _read(request, campaign_id, bodies.StateDeedSerializer)
    state = _one_of([str(one) for one in gm.campaign.ruleset.adjuster.states], body, "state")
    return _deal(
        request, gm, body, lambda deal: harming.set_state(gm, deal, state, present=not body["lifted"])
    )


@extend_schema(operation_id="reward_characters", request=bodies.RewardDeedSerializer, responses=DEALT)
@api_view(["POST"])
def reward(request: Request, campaign_id: UUID) -> Response:
    """The GM gives or takes experience and money."""
    gm, body = _read(request, campaign_id, bodies.RewardDeedSerializer)
    given = _some(body, "experience", "money", "shared")
    return _deal(request, gm, body, lambda deal: rewarding.reward(gm, deal, **given))


@extend_schema(operation_id="give_gear", request=bodies.GearDeedSerializer, responses=DEALT)
@api_view(["POST"])
def give_gear(request: Request, campaign_id: UUID) -> Response:
    """The GM gives each a weapon or a piece of armor."""
    gm, body = _read(request, campaign_id, bodies.GearDeedSerializer)
    name, model = ("weapon", Weapon) if "weapon" in body else ("armor", ArmorPiece)
    gear = read_pick(gm, model, body[name], f"{name}.")
    return _deal(request, gm, body, lambda deal: rewarding.give_gear(gm, deal, model, gear))


@extend_schema(operation_id="give_item", request=bodies.ItemDeedSerializer, responses=DEALT)
@api_view(["POST"])
def give_item(request: Request, campaign_id: UUID) -> Response:
    """The GM gives items, which go onto a stack of the same thing."""
    gm, body = _read(request, campaign_id, bodies.ItemDeedSerializer)
    given: dict[str, Any] = {"weight_kg": Decimal(0)} | _some(body, "name", "quantity", "weight_kg", "shared")
    return _deal(request, gm, body, lambda deal: rewarding.give_item(gm, deal, **given))


@extend_schema(operation_id="take_gear", request=bodies.TakeDeedSerializer, responses=DEALT)
@api_view(["POST"])
def take(request: Request, campaign_id: UUID) -> Response:
    """The GM takes away what has that name. If one of them lacks it, nobody loses anything."""
    gm, body = _read(request, campaign_id, bodies.TakeDeedSerializer)
    taken = _some(body, "name", "quantity")
    return _deal(request, gm, body, lambda deal: rewarding.take_gear(gm, deal, **taken))


def characters_now(gm: Member, ids: Iterable[UUID]) -> Response:
    rows = visible_characters(gm).filter(pk__in=ids).equipped()
    return Response([character_data(gm, one) for one in rows])


def _read(request: Request, campaign_id: UUID, body: type[bodies.Deed]) -> tuple[Member, dict[str, Any]]:
    return require_gm(member_of(request.user, campaign_id)), body.of(request)


def _deal(request: Request, gm: Member, body: dict[str, Any], write: Callable[[Deal], None]) -> Response:
    ids = {*body.get("characters", ()), *(living_party(gm) if body["party"] else ())}

    def answer() -> Response:
        with faults_under("characters", "unknown_character"):
            write(Deal(ids, body["reason"], new_stamp()))
        return characters_now(gm, ids)

    return once(request, answer)


def _some(body: dict[str, Any], *names: str) -> dict[str, Any]:
    return {name: body[name] for name in names if name in body}


def _one_of(offered: Collection[str], body: dict[str, Any], field: str) -> str:
    picked: str = body.get(field, next(iter(offered), ""))
    if picked not in offered:
        blanks = {"field": field, "expected": ", ".join(offered) or "—"}
        raise Invalid("invalid", _("“%(field)s” must be one of: %(expected)s.") % blanks, field=field)
    return picked
