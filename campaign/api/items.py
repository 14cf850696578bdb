"""What a character carries besides weapons and armor."""

from decimal import Decimal
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import once
from accounts.api.versions import matching
from campaign.access import character_for
from campaign.actions import gear
from campaign.actions.carrying import LARGEST_STACK
from campaign.api.gear import carried, tagged_possession
from campaign.api.requests import Body
from campaign.api.serializers import EDITORS, ItemSerializer
from campaign.models import Item, Member


class NewItemSerializer(Body):
    name = serializers.CharField(max_length=100)
    quantity = serializers.IntegerField(required=False, min_value=0, max_value=LARGEST_STACK)
    weight_kg = serializers.DecimalField(7, 3, required=False, min_value=Decimal(0), help_text="Of each.")


class ItemEditSerializer(NewItemSerializer):
    name = serializers.CharField(max_length=100, required=False)


class CarriedItemSerializer(ItemSerializer):
    version = serializers.IntegerField(required=False, help_text=EDITORS)

    class Meta(ItemSerializer.Meta):
        fields = [*ItemSerializer.Meta.fields, "version"]


@extend_schema(operation_id="add_item", request=NewItemSerializer, responses={201: CarriedItemSerializer})
@api_view(["POST"])
def add(request: Request, character_id: UUID) -> Response:
    """Its player or the GM adds an item, or a stack of them."""
    (by, character), body = character_for(request.user, character_id), NewItemSerializer.of(request)
    return once(request, lambda: _answer(by, gear.add_item(by, character, body), 201))


class OneItem(APIView):
    @extend_schema(operation_id="get_item", responses=CarriedItemSerializer)
    def get(self, request: Request, character_id: UUID, row_id: UUID) -> Response:
        """Of a character whose numbers you may see."""
        return _answer(*carried(request, Item, character_id, row_id))

    @extend_schema(operation_id="edit_item", request=ItemEditSerializer, responses=CarriedItemSerializer)
    def patch(self, request: Request, character_id: UUID, row_id: UUID) -> Response:
        """Its player or the GM edits it."""
        by, item = carried(request, Item, character_id, row_id, to_edit=True)
        body = ItemEditSerializer.of(request)
        with matching(request, item.version) as version:
            gear.edit_item(by, item, version=version, values=body)
        return self.get(request, character_id, row_id)

    @extend_schema(operation_id="remove_item", responses={204: None})
    def delete(self, request: Request, character_id: UUID, row_id: UUID) -> Response:
        """Its player or the GM removes the whole stack."""
        gear.remove_gear(*carried(request, Item, character_id, row_id, to_edit=True))
        return Response(status=204)


def _answer(reader: Member, item: Item, status: int = 200) -> Response:
    return tagged_possession(reader, item, dict(ItemSerializer(item).data), status)
