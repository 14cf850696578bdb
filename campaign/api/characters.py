"""Characters: the list, a new one, and the edit of its profile and sheet."""

from collections.abc import Callable, Mapping
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import once
from accounts.api.paging import PageQuery, page_of, paged
from accounts.api.versions import matching, tagged
from accounts.refusals import Invalid
from campaign.access import character_for, member_of, visible_characters
from campaign.actions import characters
from campaign.actions.carrying import MOST_EXPERIENCE
from campaign.actions.guards import require_control
from campaign.api.amending import condition_changes, faults_under, read_document
from campaign.api.documents import DocumentField
from campaign.api.picking import Outfit, read_picks
from campaign.api.requests import Body
from campaign.api.serializers import CharacterSerializer, character_data
from campaign.models import ArmorPiece, Exposure, Weapon
from campaign.models.characters import LONGEST_NAME


class CharacterQuery(PageQuery):
    npc = serializers.BooleanField(required=False)
    retired = serializers.BooleanField(required=False)
    fighting = serializers.BooleanField(required=False)
    exposure = serializers.ChoiceField(Exposure.choices, required=False)
    owner = serializers.UUIDField(required=False, help_text="A member's id.")
    name = serializers.CharField(required=False, max_length=LONGEST_NAME, help_text="The whole of it.")
    mine = serializers.BooleanField(default=False, help_text="Only yours, and those lent to you.")


class Profile(Body):
    """What a character and an entry of the bestiary both have, whatever the rule set."""

    name = serializers.CharField(required=False, max_length=LONGEST_NAME)
    level = serializers.IntegerField(required=False, min_value=0, max_value=999)
    money = serializers.DecimalField(12, 2, required=False)
    notes = serializers.CharField(required=False, allow_blank=True, max_length=50_000)
    sheet = DocumentField("sheet", partial=True, required=False, help_text="Each field is replaced whole.")


class CharacterEditSerializer(Profile):
    experience = serializers.IntegerField(required=False, min_value=0, max_value=MOST_EXPERIENCE)
    exposure = serializers.ChoiceField(Exposure.choices, required=False, help_text="Of an NPC.")


class NewCharacterSerializer(CharacterEditSerializer, Outfit):
    name = serializers.CharField(max_length=LONGEST_NAME)
    npc = serializers.BooleanField(default=False)
    condition = DocumentField("condition", partial=True, required=False, help_text="Unhurt, without it.")


class Characters(APIView):
    @extend_schema(
        operation_id="list_characters", parameters=[CharacterQuery], responses=page_of(CharacterSerializer)
    )
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """Those that you know of, each with as much as you may see of it."""
        reader, query = member_of(request.user, campaign_id), CharacterQuery.of(request)
        columns = {one: query[one] for one in ("npc", "retired", "exposure", "owner", "name") if one in query}
        rows = visible_characters(reader).equipped().filter(**columns)
        if "fighting" in query:
            rows = rows.filter(fighting_since__isnull=not query["fighting"])
        if query["mine"]:
            rows = rows.played_by(reader)
        return paged(request, query, rows, lambda page: (character_data(reader, one) for one in page))

    @extend_schema(
        operation_id="create_character", request=NewCharacterSerializer, responses={201: CharacterSerializer}
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """A player makes their own. The GM makes an NPC, or a character to hand over."""
        by, body = member_of(request.user, campaign_id), NewCharacterSerializer.of(request)
        characters.require_creator(by, npc=body["npc"])
        _require_fitting_exposure(body, npc=body["npc"])
        ruleset = by.campaign.ruleset
        parts: dict[str, Any] = {
            "sheet": read_document(ruleset.sheet_type, body.get("sheet", {}), "sheet"),
            "condition": condition_changes(ruleset.condition_type(), body.get("condition", {})),
            **{one.KIND: read_picks(by, one, body.get(one.KIND, ())) for one in (Weapon, ArmorPiece)},
        }

        def answer() -> Response:
            with faults_under("condition", "bad_condition"):
                made = characters.create_character(by, npc=body["npc"], profile=body, **parts)
            return tagged_character(request, made.pk, 201)

        return once(request, answer)


class OneCharacter(APIView):
    @extend_schema(operation_id="get_character", responses=CharacterSerializer)
    def get(self, request: Request, character_id: UUID) -> Response:
        """A character, with as much as you may see of it."""
        return tagged_character(request, character_id)

    @extend_schema(
        operation_id="edit_character", request=CharacterEditSerializer, responses=CharacterSerializer
    )
    def patch(self, request: Request, character_id: UUID) -> Response:
        """Its player or the GM edits the profile and the sheet. `exposure` reveals or hides an NPC."""
        by, character = character_for(request.user, character_id)
        require_control(by, character)
        body, before = CharacterEditSerializer.of(request), character.in_rules().sheet
        _require_fitting_exposure(body, npc=character.npc)
        with matching(request, character.version) as version:
            sheet = read_document(type(before), body.get("sheet", {}), "sheet", before)
            characters.edit_sheet(by, character, version=version, profile=body, sheet=sheet)
        return tagged_character(request, character_id)


def tagged_character(request: Request, character_id: UUID, status: int = 200) -> Response:
    data = character_data(*character_for(request.user, character_id))
    return tagged(data, data.get("version"), status)


def character_after(request: Request, character_id: UUID, write: Callable[[], object]) -> Response:
    """Writes once, and answers with the character as it then stands."""

    def answer() -> Response:
        write()
        return tagged_character(request, character_id)

    return once(request, answer)


def _require_fitting_exposure(body: Mapping[str, Any], *, npc: bool) -> None:
    if not npc and body.get("exposure", Exposure.OPEN) != Exposure.OPEN:
        raise Invalid("not_an_npc", _("Only an NPC can be veiled or hidden."), field="exposure")
