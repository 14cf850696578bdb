"""A campaign's fights, and a fight's rounds."""

from typing import Any
from uuid import UUID

from django.db.models import OuterRef, Subquery
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.paging import PageQuery, page_of, paged
from campaign.access import narrator_for
from campaign.api.documents import DocumentField
from campaign.models import Member
from combat.access import encounter_for, visible_encounters
from combat.api.last_word_shapes import ToldRoundSerializer
from combat.log import RoundLog, fetch_details, round_log
from combat.models import CURRENT, PLAYED, Round, Status


class EncounterQuery(PageQuery):
    status = serializers.ChoiceField(["running", "ended"], required=False)
    scene = serializers.UUIDField(required=False)


class ListedEncounterSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    scene = serializers.UUIDField(source="scene_id")
    name = serializers.CharField()
    created = serializers.DateTimeField()
    began_at = serializers.IntegerField(help_text="In game time.")
    ended = serializers.BooleanField()
    round = serializers.IntegerField(help_text="The open round, or the one that was open at the end.")
    deadline = serializers.DateTimeField(allow_null=True)


def encounters(request: Request, reader: Member) -> Response:
    query, rounds_ = EncounterQuery.of(request), Round.objects.filter(encounter=OuterRef("pk"))
    rows = visible_encounters(reader).annotate(
        round=Subquery(rounds_.filter(status__in=CURRENT).values("number")),
        deadline=Subquery(rounds_.filter(status=Status.OPEN).values("deadline")),
    )
    if "status" in query:
        rows = rows.filter(ended=query["status"] == "ended")
    if "scene" in query:
        rows = rows.filter(scene=query["scene"])
    return paged(
        request, query, rows, lambda page: ListedEncounterSerializer(page, many=True).data, newest_first=True
    )


class RoundQuery(PageQuery):
    undone = serializers.BooleanField(default=False, help_text="Add those that the GM took back.")
    newest_first = serializers.BooleanField(default=False)


class PlayedRoundSerializer(ToldRoundSerializer):
    id = serializers.UUIDField(source="round.pk", help_text="A round that is played again gets another.")
    stands = serializers.BooleanField(help_text="False if it was undone.")
    options = serializers.SerializerMethodField()

    @extend_schema_field(DocumentField("options", help_text="The house rules that it was played under."))
    def get_options(self, log: RoundLog) -> dict[str, Any]:
        options = log.round.encounter.campaign.ruleset.options_type.load(log.round.options)
        return dict(options.model_dump(mode="json"))


@extend_schema(operation_id="list_rounds", parameters=[RoundQuery], responses=page_of(PlayedRoundSerializer))
@api_view(["GET"])
def rounds(request: Request, encounter_id: UUID) -> Response:
    """The rounds that have been played, each with the lines and the arithmetic that you may see."""
    (reader, fight), query = encounter_for(request.user, encounter_id), RoundQuery.of(request)
    statuses = PLAYED if query["undone"] else [Status.RESOLVED]
    played = fight.rounds.filter(status__in=statuses).defer("characters", "dice")

    def show(page: list[Round]) -> Any:
        fetch_details(page)
        narrator = narrator_for(reader)
        logs = [round_log(one, narrator) for one in page]
        return PlayedRoundSerializer(logs, many=True, context={"reader": reader}).data

    return paged(request, query, played, show, newest_first=query["newest_first"])
