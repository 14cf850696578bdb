"""The GM's bestiary, and the NPCs that are made from it."""

from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import once
from accounts.api.paging import PageQuery, page_of, paged
from accounts.api.versions import matching, tagged
from accounts.refusals import Invalid
from campaign.access import character_for, member_of
from campaign.actions import bestiary
from campaign.actions.guards import require_gm
from campaign.actions.mustering import MOST_AT_ONCE, muster_npcs
from campaign.api.amending import faults_under
from campaign.api.copying import CopiedSerializer, CopySourceSerializer, copy_with
from campaign.api.creatures import CreatureEditSerializer, CreatureSerializer, creature_data, read_creature
from campaign.api.requests import Body, each_once
from campaign.api.serializers import CharacterSerializer, character_data
from campaign.bestiary import Blueprint, Muster, entries
from campaign.models import BestiaryEntry, Exposure

REF = "The `ref` of an entry, or of one of the rule set's creatures."


class BestiaryEntrySerializer(CreatureSerializer):
    id = serializers.UUIDField()
    version = serializers.IntegerField()


class NewCreatureSerializer(CreatureEditSerializer):
    """It needs a `name`, or another to be `like`."""

    like = serializers.CharField(required=False, max_length=100, help_text=REF)


class MusterCountSerializer(Body):
    ref = serializers.CharField(max_length=100, help_text=REF)
    count = serializers.IntegerField(default=1, min_value=1, max_value=MOST_AT_ONCE)


class MusterSerializer(Body):
    creatures = serializers.ListField(
        child=MusterCountSerializer(), min_length=1, max_length=MOST_AT_ONCE, validators=[each_once("ref")]
    )
    hidden = serializers.BooleanField(default=False, help_text="Players do not know that they exist.")


def _data(row: BestiaryEntry) -> dict[str, Any]:
    return {"id": row.pk, "version": row.version, **creature_data(Blueprint.of_row(row))}


def _answer(row: BestiaryEntry, status: int = 200) -> Response:
    return tagged(_data(row), row.version, status)


class Bestiary(APIView):
    @extend_schema(
        operation_id="list_creatures", parameters=[PageQuery], responses=page_of(BestiaryEntrySerializer)
    )
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The campaign's own entries, for the GM. The rule set lists its creatures itself."""
        rows = require_gm(member_of(request.user, campaign_id)).campaign.bestiary.all()
        return paged(request, PageQuery.of(request), rows, lambda page: map(_data, page))

    @extend_schema(
        operation_id="create_creature",
        request=NewCreatureSerializer,
        responses={201: BestiaryEntrySerializer},
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """The GM writes an entry, from nothing or from another."""
        gm, body = require_gm(member_of(request.user, campaign_id)), NewCreatureSerializer.of(request)
        like = next((one for one in entries(gm.campaign) if one.ref == body.get("like")), None)
        if "like" in body and like is None:
            message = _("The bestiary has no “%(ref)s”.") % {"ref": body["like"]}
            raise Invalid("unknown_entry", message, field="like")
        blueprint = read_creature(gm, body, like)
        return once(request, lambda: _answer(bestiary.save_entry(gm, blueprint), 201))


class Creature(APIView):
    @extend_schema(operation_id="get_creature", responses=BestiaryEntrySerializer)
    def get(self, request: Request, campaign_id: UUID, creature_id: UUID) -> Response:
        """An entry, for the GM."""
        gm = require_gm(member_of(request.user, campaign_id))
        return _answer(get_object_or_404(gm.campaign.bestiary, pk=creature_id))

    @extend_schema(
        operation_id="edit_creature", request=CreatureEditSerializer, responses=BestiaryEntrySerializer
    )
    def patch(self, request: Request, campaign_id: UUID, creature_id: UUID) -> Response:
        """The GM edits an entry. NPCs that were made from it stay as they are."""
        gm = require_gm(member_of(request.user, campaign_id))
        row, body = (
            get_object_or_404(gm.campaign.bestiary, pk=creature_id),
            CreatureEditSerializer.of(request),
        )
        with matching(request, row.version) as version:
            blueprint = read_creature(gm, body, Blueprint.of_row(row))
            return _answer(bestiary.save_entry(gm, blueprint, row, version=version))

    @extend_schema(operation_id="remove_creature", responses={204: None})
    def delete(self, request: Request, campaign_id: UUID, creature_id: UUID) -> Response:
        """The GM removes an entry."""
        gm = require_gm(member_of(request.user, campaign_id))
        bestiary.remove_entry(gm, get_object_or_404(gm.campaign.bestiary, pk=creature_id).pk)
        return Response(status=204)


@extend_schema(operation_id="save_to_bestiary", request=None, responses={201: BestiaryEntrySerializer})
@api_view(["POST"])
def save_npc(request: Request, character_id: UUID) -> Response:
    """The GM keeps a character as an entry, without its wounds."""
    gm, npc = character_for(request.user, character_id)
    return once(request, lambda: _answer(bestiary.save_npc(gm, npc), 201))


@extend_schema(operation_id="copy_bestiary", request=CopySourceSerializer, responses=CopiedSerializer)
@api_view(["POST"])
def copy(request: Request, campaign_id: UUID) -> Response:
    """The GM copies the entries of another of their campaigns."""
    return copy_with(request, campaign_id, bestiary.copy_bestiary)


@extend_schema(
    operation_id="muster_npcs", request=MusterSerializer, responses={201: CharacterSerializer(many=True)}
)
@api_view(["POST"])
def muster(request: Request, campaign_id: UUID) -> Response:
    """The GM makes numbered NPCs from entries, and from the rule set's creatures."""
    gm, body = require_gm(member_of(request.user, campaign_id)), MusterSerializer.of(request)
    counts = {one["ref"]: one["count"] for one in body["creatures"]}

    def answer() -> Response:
        made = muster_npcs(gm, Muster(counts, Exposure.HIDDEN if body["hidden"] else Exposure.VEILED))
        return Response([character_data(gm, npc) for _stem, npc in made], 201)

    with faults_under("creatures", "unknown_entry"):
        return once(request, answer)
