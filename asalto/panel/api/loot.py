"""What the fallen carry, and who gets it."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import once
from accounts.api.paging import Query
from accounts.refusals import Invalid
from asalto.panel.api.bodies import MOST_CHARACTERS
from asalto.panel.api.deeds import DEALT, characters_now
from asalto.panel.party import spoils
from campaign.access import member_of, visible_characters
from campaign.actions.carrying import belongings, count_of
from campaign.actions.dealing import new_stamp
from campaign.actions.guards import require_gm
from campaign.actions.passing import fallen, share_loot
from campaign.api.requests import Body, each_once
from campaign.models import Character, Member, Possession

MOST_SHARES = 1000


class LootQuery(Query):
    encounter = serializers.UUIDField(required=False, help_text="Only those who were in that fight.")


class LootThingSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    name = serializers.CharField()
    quantity = serializers.IntegerField()


class FallenSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    name = serializers.CharField()
    money = serializers.DecimalField(12, 2)
    things = LootThingSerializer(many=True)


class LootSerializer(serializers.Serializer[Any]):
    fallen = FallenSerializer(many=True)
    takers = serializers.ListField(child=serializers.UUIDField(), help_text="Who can be given it.")


class ThingShareSerializer(Body):
    id = serializers.UUIDField(help_text="A thing's. A stack goes whole.")
    to = serializers.UUIDField()


class MoneyShareSerializer(Body):
    id = serializers.UUIDField(help_text="The fallen NPC's.")
    to = serializers.ListField(
        child=serializers.UUIDField(), min_length=1, max_length=MOST_CHARACTERS, help_text="They split it."
    )


class LootSharesSerializer(Body):
    things = serializers.ListField(
        child=ThingShareSerializer(), required=False, max_length=MOST_SHARES, validators=[each_once("id")]
    )
    money = serializers.ListField(
        child=MoneyShareSerializer(), required=False, max_length=MOST_SHARES, validators=[each_once("id")]
    )


class Loot(APIView):
    @extend_schema(operation_id="get_loot", parameters=[LootQuery], responses=LootSerializer)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """For the GM, the NPCs who are down with something to take."""
        gm = require_gm(member_of(request.user, campaign_id))
        bodies, takers = spoils(gm, LootQuery.of(request).get("encounter"))
        return Response({"fallen": [_fallen_data(one) for one in bodies], "takers": [x.pk for x in takers]})

    @extend_schema(operation_id="share_loot", request=LootSharesSerializer, responses=DEALT)
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """The GM shares it out, all or nothing. The answer is those who got something."""
        gm, body = require_gm(member_of(request.user, campaign_id)), LootSharesSerializer.of(request)

        def answer() -> Response:
            shares = _shares(gm, body)
            share_loot(gm, shares, stamp=new_stamp())
            return characters_now(gm, {one for some in shares.values() for one in some})

        return once(request, answer)


def _shares(gm: Member, body: dict[str, Any]) -> dict[str, list[UUID]]:
    bodies = fallen(list(visible_characters(gm).filter(npc=True).equipped()))
    keys = {
        "things": {row.pk: row.key for one in bodies for row in _things(one)},
        "money": {one.pk: one.key for one in bodies},
    }
    takers, shares = {one.pk for one in spoils(gm)[1]}, {}
    for part, known in keys.items():
        for n, share in enumerate(body.get(part, ())):
            heirs = list(dict.fromkeys(share["to"])) if part == "money" else [share["to"]]
            if not takers.issuperset(heirs):
                message = _("Pick another character who is in play.")
                raise Invalid("unknown_character", message, field=f"{part}.{n}.to")
            # What the fallen do not have goes on under no key of theirs, for the action to refuse.
            shares[known.get(share["id"], str(share["id"]))] = heirs
    return shares


def _things(npc: Character) -> list[Possession]:
    return [row for row in belongings(npc) if count_of(row)]


def _fallen_data(npc: Character) -> dict[str, Any]:
    things = [{"id": row.pk, "name": str(row), "quantity": count_of(row)} for row in _things(npc)]
    return {"id": npc.pk, "name": npc.name, "money": str(npc.money), "things": things}
