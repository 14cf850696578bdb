"""A character's weapons and armor."""

from typing import Any, ClassVar, TypeVar
from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import once
from accounts.api.versions import matching, tagged
from campaign.access import character_for, controls, sees_numbers
from campaign.actions import gear
from campaign.actions.guards import require_control
from campaign.api.documents import DocumentField
from campaign.api.picking import ArmorPickSerializer, WeaponPickSerializer, read_gear, read_pick
from campaign.api.requests import Body
from campaign.api.serializers import EDITORS
from campaign.models import ArmorPiece, Member, Possession, RuledGear, Weapon

CarriedT = TypeVar("CarriedT", bound=Possession)


class CarriedWeaponSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    version = serializers.IntegerField(required=False, help_text=EDITORS)
    spec = DocumentField("weapon")


class CarriedArmorSerializer(CarriedWeaponSerializer):
    spec = DocumentField("armor")


class WeaponEditSerializer(Body):
    spec = DocumentField("weapon", partial=True, required=False)


class ArmorEditSerializer(Body):
    spec = DocumentField("armor", partial=True, required=False)


def carried(
    request: Request, model: type[CarriedT], character_id: UUID, row_id: UUID, *, to_edit: bool = False
) -> tuple[Member, CarriedT]:
    reader, character = character_for(request.user, character_id)
    if to_edit:
        require_control(reader, character)
    if not sees_numbers(reader, character):
        raise Http404
    row = get_object_or_404(model, character=character, pk=row_id)
    row.character = character
    return reader, row


def tagged_possession(reader: Member, row: Possession, data: dict[str, Any], status: int = 200) -> Response:
    version = {"version": row.version} if controls(reader, row.character) else {}
    return tagged({"id": row.pk, **version, **data}, version.get("version"), status)


def _answer(reader: Member, row: RuledGear, status: int = 200) -> Response:
    spec = row.in_rules(reader.campaign.ruleset).model_dump(mode="json")
    return tagged_possession(reader, row, {"spec": spec}, status)


class _Adding(APIView):
    model: ClassVar[type[RuledGear]]
    body: ClassVar[type[Body]]

    def post(self, request: Request, character_id: UUID) -> Response:
        """Its player or the GM adds one, from the catalog or the armory, or of their own making."""
        by, character = character_for(request.user, character_id)
        require_control(by, character)
        piece = read_pick(by, self.model, self.body.of(request))
        return once(request, lambda: _answer(by, gear.add_gear(by, character, self.model, piece)[0], 201))


class _Carried(APIView):
    model: ClassVar[type[RuledGear]]
    body: ClassVar[type[Body]]

    def get(self, request: Request, character_id: UUID, row_id: UUID) -> Response:
        """Of a character whose numbers you may see."""
        return _answer(*carried(request, self.model, character_id, row_id))

    def patch(self, request: Request, character_id: UUID, row_id: UUID) -> Response:
        """Its player or the GM edits it."""
        by, row = carried(request, self.model, character_id, row_id, to_edit=True)
        sent, before = self.body.of(request).get("spec", {}), row.in_rules(by.campaign.ruleset)
        with matching(request, row.version) as version:
            gear.edit_gear(by, row, version=version, gear=read_gear(type(before), sent, before))
        return self.get(request, character_id, row_id)

    def delete(self, request: Request, character_id: UUID, row_id: UUID) -> Response:
        """Its player or the GM removes it."""
        gear.remove_gear(*carried(request, self.model, character_id, row_id, to_edit=True))
        return Response(status=204)


@extend_schema_view(
    post=extend_schema("add_weapon", request=WeaponPickSerializer, responses={201: CarriedWeaponSerializer})
)
class Weapons(_Adding):
    model, body = Weapon, WeaponPickSerializer


@extend_schema_view(
    post=extend_schema("add_armor", request=ArmorPickSerializer, responses={201: CarriedArmorSerializer})
)
class Armor(_Adding):
    model, body = ArmorPiece, ArmorPickSerializer


@extend_schema_view(
    get=extend_schema("get_weapon", responses=CarriedWeaponSerializer),
    patch=extend_schema("edit_weapon", request=WeaponEditSerializer, responses=CarriedWeaponSerializer),
    delete=extend_schema("remove_weapon", responses={204: None}),
)
class OneWeapon(_Carried):
    model, body = Weapon, WeaponEditSerializer


@extend_schema_view(
    get=extend_schema("get_armor", responses=CarriedArmorSerializer),
    patch=extend_schema("edit_armor", request=ArmorEditSerializer, responses=CarriedArmorSerializer),
    delete=extend_schema("remove_armor", responses={204: None}),
)
class OneArmorPiece(_Carried):
    model, body = ArmorPiece, ArmorEditSerializer
