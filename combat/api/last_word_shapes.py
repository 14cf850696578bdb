"""What the routes of the GM's last word take and give."""

from typing import Any

from rest_framework import serializers

from campaign.api.documents import DocumentField
from campaign.api.requests import Body
from combat.actions.narrating import version_of
from combat.api.bodies import RoundNumberSerializer
from combat.api.serializers import LineSerializer, TurnSerializer
from combat.forms.last_word import LONGEST_NARRATION, LONGEST_NOTE
from combat.log import LogLine, RoundLog


class NarrationSerializer(Body):
    round = serializers.IntegerField(help_text="The open round, or a resolved one.")
    text = serializers.CharField(max_length=LONGEST_NARRATION, allow_blank=True)
    replaces = serializers.CharField(required=False, help_text="A 409 unless it is the `narration_version`.")


class PublishSerializer(RoundNumberSerializer):
    seen = serializers.CharField(help_text="From the review.")
    text = serializers.CharField(max_length=LONGEST_NARRATION, allow_blank=True, required=False)


class CorrectionSerializer(Body):
    round = serializers.IntegerField(help_text="A resolved one.")
    event = serializers.IntegerField(help_text="The `event` of one of its lines.")
    note = serializers.CharField(max_length=LONGEST_NOTE)
    character = serializers.UUIDField(allow_null=True, default=None)
    condition = DocumentField("condition", partial=True, default=dict, help_text="The fields to change.")


class ReplaySerializer(RoundNumberSerializer):
    seen = serializers.CharField(required=False, help_text="From the preview: a 409 if it falls otherwise.")


class NoteSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    name = serializers.CharField(help_text="Whose condition changed. Empty if its numbers are secret.")
    changes = serializers.ListField(child=serializers.CharField())
    undone = serializers.BooleanField()


class ToldLineSerializer(LineSerializer):
    event = serializers.SerializerMethodField(help_text="Names the line in a correction. Only for the GM.")
    notes = NoteSerializer(many=True)

    def get_event(self, line: LogLine) -> int | None:
        return line.event if self.context["reader"].is_gm else None


class ToldTurnSerializer(TurnSerializer):
    locked = serializers.BooleanField(help_text="The order was rolled at once.")
    lines = ToldLineSerializer(many=True)


class ToldRoundSerializer(serializers.Serializer[Any]):
    round = serializers.IntegerField(source="round.number")
    narration = serializers.CharField(source="round.narration")
    narration_version = serializers.SerializerMethodField()
    fresh_dice = serializers.IntegerField(source="round.take", help_text="How many times they were ordered.")
    replayed = serializers.BooleanField(source="round.replayed")
    opening = LineSerializer(many=True)
    turns = ToldTurnSerializer(many=True)

    def get_narration_version(self, log: RoundLog) -> str:
        return version_of(log.round.narration)


class ReviewSerializer(serializers.Serializer[Any]):
    round = serializers.IntegerField()
    narration = serializers.CharField()
    narration_version = serializers.CharField()
    seen = serializers.CharField(allow_null=True, help_text="To publish it with.")
    turns = ToldTurnSerializer(many=True, allow_null=True, help_text="Null unless it is held for review.")


class SwapSerializer(serializers.Serializer[Any]):
    gone = LineSerializer(many=True)
    new = LineSerializer(many=True)


class OutcomeSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    before = serializers.CharField()
    after = serializers.CharField()


class DifferenceSerializer(serializers.Serializer[Any]):
    round = serializers.IntegerField()
    warnings = serializers.ListField(child=serializers.CharField())
    swaps = SwapSerializer(many=True)
    fighters = OutcomeSerializer(many=True, help_text="As the round leaves them.")


class ReplayPreviewSerializer(serializers.Serializer[Any]):
    seen = serializers.CharField(help_text="To replay with.")
    rounds = DifferenceSerializer(many=True)
    warnings = serializers.ListField(child=serializers.CharField(), help_text="Of the round that then opens.")
