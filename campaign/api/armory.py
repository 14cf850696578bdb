"""The campaign's own weapons and armor, ready to pick."""

from typing import Any, ClassVar
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import once
from accounts.api.paging import PageQuery, page_of, paged
from accounts.api.versions import matching, tagged
from campaign.access import member_of
from campaign.actions import armory
from campaign.actions.guards import require_gm
from campaign.api.copying import CopiedSerializer, CopySourceSerializer, copy_with
from campaign.api.documents import DocumentField
from campaign.api.gear import ArmorEditSerializer, WeaponEditSerializer
from campaign.api.picking import ArmorPickSerializer, WeaponPickSerializer, read_gear, read_pick
from campaign.api.requests import Body
from campaign.catalog import shelf
from campaign.models import ArmorPiece, ArmoryGear, Member, RuledGear, Weapon


class StockedWeaponSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    ref = serializers.CharField(help_text="By which it is picked.")
    shared = serializers.BooleanField(help_text="Players may see it and pick it.")
    version = serializers.IntegerField(required=False, help_text="For the GM.")
    spec = DocumentField("weapon")


class StockedArmorSerializer(StockedWeaponSerializer):
    spec = DocumentField("armor")


class Sharing(Body):
    shared = serializers.BooleanField(required=False, help_text="Players may see it and pick it.")


class NewStockedWeaponSerializer(WeaponPickSerializer, Sharing):
    """A weapon for the armory."""


class NewStockedArmorSerializer(ArmorPickSerializer, Sharing):
    """A piece of armor for the armory."""


class StockedWeaponEditSerializer(WeaponEditSerializer, Sharing):
    """What changes in an armory's weapon."""


class StockedArmorEditSerializer(ArmorEditSerializer, Sharing):
    """What changes in an armory's piece of armor."""


def _data(reader: Member, row: ArmoryGear) -> dict[str, Any]:
    data = {
        "id": row.pk,
        "ref": row.key,
        "shared": row.shared,
        "spec": row.in_rules().model_dump(mode="json"),
    }
    return data | ({"version": row.version} if reader.is_gm else {})


def _answer(reader: Member, row: ArmoryGear, status: int = 200) -> Response:
    return tagged(_data(reader, row), row.version if reader.is_gm else None, status)


class _Shelf(APIView):
    model: ClassVar[type[RuledGear]]
    body: ClassVar[type[Body]]

    def get(self, request: Request, campaign_id: UUID) -> Response:
        """All of them for the GM, and the shared ones for the others."""
        reader, query = member_of(request.user, campaign_id), PageQuery.of(request)
        return paged(request, query, shelf(reader, self.model), lambda page: (_data(reader, x) for x in page))

    def post(self, request: Request, campaign_id: UUID) -> Response:
        """The GM adds one. A piece that is already there is not added again."""
        gm, body = require_gm(member_of(request.user, campaign_id)), self.body.of(request)
        gear, shared = read_pick(gm, self.model, body), body.get("shared", False)
        return once(request, lambda: _answer(gm, armory.stock(gm, self.model, gear, shared=shared), 201))


class _Stocked(APIView):
    model: ClassVar[type[RuledGear]]
    body: ClassVar[type[Body]]

    def get(self, request: Request, campaign_id: UUID, piece_id: UUID) -> Response:
        """For the GM, or for anyone at the table if it is shared."""
        reader = member_of(request.user, campaign_id)
        return _answer(reader, get_object_or_404(shelf(reader, self.model), pk=piece_id))

    def patch(self, request: Request, campaign_id: UUID, piece_id: UUID) -> Response:
        """The GM edits it. Whoever picked it has a copy, which stays as it is."""
        gm = require_gm(member_of(request.user, campaign_id))
        row, body = get_object_or_404(shelf(gm, self.model), pk=piece_id), self.body.of(request)
        with matching(request, row.version) as version:
            gear = read_gear(type(row.in_rules()), body.get("spec", {}), row.in_rules())
            armory.edit_stock(gm, row, version=version, gear=gear, shared=body.get("shared", row.shared))
        return self.get(request, campaign_id, piece_id)

    def delete(self, request: Request, campaign_id: UUID, piece_id: UUID) -> Response:
        """The GM removes it."""
        gm = require_gm(member_of(request.user, campaign_id))
        armory.remove_stock(gm, get_object_or_404(shelf(gm, self.model), pk=piece_id).pk)
        return Response(status=204)


def _shelf_schema(plural: str, noun: str, body: type[Body], shape: type[StockedWeaponSerializer]) -> Any:
    return extend_schema_view(
        get=extend_schema(f"list_stocked_{plural}", parameters=[PageQuery], responses=page_of(shape)),
        post=extend_schema(f"stock_{noun}", request=body, responses={201: shape}),
    )


def _piece_schema(noun: str, body: type[Body], shape: type[StockedWeaponSerializer]) -> Any:
    return extend_schema_view(
        get=extend_schema(f"get_stocked_{noun}", responses=shape),
        patch=extend_schema(f"edit_stocked_{noun}", request=body, responses=shape),
        delete=extend_schema(f"remove_stocked_{noun}", responses={204: None}),
    )


@_shelf_schema("weapons", "weapon", NewStockedWeaponSerializer, StockedWeaponSerializer)
class Weapons(_Shelf):
    model, body = Weapon, NewStockedWeaponSerializer


@_shelf_schema("armor", "armor", NewStockedArmorSerializer, StockedArmorSerializer)
class Armor(_Shelf):
    model, body = ArmorPiece, NewStockedArmorSerializer


@_piece_schema("weapon", StockedWeaponEditSerializer, StockedWeaponSerializer)
class OneWeapon(_Stocked):
    model, body = Weapon, StockedWeaponEditSerializer


@_piece_schema("armor", StockedArmorEditSerializer, StockedArmorSerializer)
class OneArmorPiece(_Stocked):
    model, body = ArmorPiece, StockedArmorEditSerializer


@extend_schema(operation_id="copy_armory", request=CopySourceSerializer, responses=CopiedSerializer)
@api_view(["POST"])
def copy(request: Request, campaign_id: UUID) -> Response:
    """The GM copies what another of their campaigns has. The copies are not shared."""
    return copy_with(request, campaign_id, armory.copy_armory)
