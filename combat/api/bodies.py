"""What the API takes, to start a fight or act in one."""

from typing import Any

from rest_framework import serializers

from accounts.zones import TimeZoneField
from campaign.api.documents import DocumentField
from campaign.api.requests import Body
from combat.actions.fights import MOST_FIGHTERS
from combat.api.recruit_shapes import RecruitsSerializer
from combat.forms.orders import MOST_PROSE
from combat.forms.rulings import LONGEST_GRANT, LONGEST_RULING
from combat.forms.staging import FARTHEST, LONGEST_SIDE_NAME
from combat.orders import MOST_ACTIONS
from combat.tempo import MOST_GRACE_MINUTES, MOST_HOURS
from rulesets.core.state import Fate

FATES = [fate.value for fate in Fate]


class PlaceSerializer(Body):
    character = serializers.UUIDField()
    side = serializers.CharField(max_length=LONGEST_SIDE_NAME)
    at = serializers.FloatField(min_value=-FARTHEST, max_value=FARTHEST, default=0)
    height = serializers.FloatField(min_value=-FARTHEST, max_value=FARTHEST, default=0)
    mount = serializers.UUIDField(allow_null=True, default=None, help_text="Another of the fighters.")


class StarterSerializer(PlaceSerializer):
    surprised = serializers.BooleanField(default=False)


class TempoSerializer(Body):
    """Those that are left out stay as they are."""

    deadline_hours = serializers.IntegerField(
        min_value=1, max_value=MOST_HOURS, allow_null=True, required=False, help_text="Null for no deadline."
    )
    deadline_time = serializers.TimeField(
        allow_null=True, required=False, help_text="Deadlines fall at this time, in the campaign's zone."
    )
    skips_weekends = serializers.BooleanField(required=False)
    grace_minutes = serializers.IntegerField(min_value=0, max_value=MOST_GRACE_MINUTES, required=False)
    reviewed = serializers.BooleanField(required=False, help_text="The GM reviews each round first.")
    pauses_for_dying = serializers.BooleanField(required=False)
    pauses_for_silence = serializers.BooleanField(required=False)


class StartSerializer(Body):
    name = serializers.CharField(max_length=100)
    fighters = serializers.ListField(child=StarterSerializer(), max_length=MOST_FIGHTERS)
    seal_by_hand = serializers.BooleanField(default=False)
    tempo = TempoSerializer(required=False)
    scene = serializers.UUIDField(required=False, help_text="With none, it gets one that everyone can read.")
    recruits = RecruitsSerializer(required=False)
    time_zone = serializers.CharField(required=False, help_text="It becomes the campaign's.")

    def validate_time_zone(self, name: str) -> str:
        return str(TimeZoneField().clean(name))


class RoundNumberSerializer(Body):
    round = serializers.IntegerField(help_text="A 409 if this is not the round to act on.")


class SetTempoSerializer(RoundNumberSerializer, TempoSerializer):
    time_zone = serializers.CharField(required=False, help_text="The campaign's, such as `Europe/Madrid`.")

    def validate_time_zone(self, name: str) -> str:
        return str(TimeZoneField().clean(name))


class DeadlineSerializer(RoundNumberSerializer):
    deadline = serializers.DateTimeField()


class UndoSerializer(RoundNumberSerializer):
    confirm = serializers.BooleanField(default=False, help_text="Undo even what has changed since.")


class GoBackSerializer(UndoSerializer):
    back_to = serializers.IntegerField(required=False, help_text="An earlier round to reopen than `round`.")
    fresh_dice = serializers.BooleanField(default=False, help_text="For every round that is undone.")


class EndSerializer(RoundNumberSerializer):
    fates = serializers.DictField(
        child=serializers.ChoiceField(FATES),
        default=dict,
        help_text="By character id. The others are helped.",
    )


class FighterChoiceSerializer(RoundNumberSerializer):
    character = serializers.UUIDField()


class ActionField(DocumentField):
    def __init__(self, **options: Any) -> None:
        super().__init__("action", **options)


class OrderSerializer(FighterChoiceSerializer):
    actions = serializers.ListField(child=ActionField(), max_length=MOST_ACTIONS)
    prose = serializers.CharField(max_length=MOST_PROSE, allow_blank=True, default="")
    stays_hidden = serializers.BooleanField(default=False, help_text="A hidden NPC, even if it attacks.")
    roll_now = serializers.BooleanField(default=False, help_text="See its dice at once, and lock it.")


class ProseSerializer(FighterChoiceSerializer):
    prose = serializers.CharField(max_length=MOST_PROSE, allow_blank=True)


class StationSerializer(RoundNumberSerializer, PlaceSerializer):
    pass


class WithdrawSerializer(FighterChoiceSerializer):
    fate = serializers.ChoiceField(FATES, default=Fate.HELPED.value, help_text="If the fighter is down.")


class AdjustmentSerializer(FighterChoiceSerializer):
    name = serializers.CharField()
    value = serializers.IntegerField(required=False)
    on = serializers.CharField(required=False, help_text="What `value` is added to.")
    state = serializers.CharField(required=False)
    once = serializers.BooleanField(default=False, help_text="It goes with the first roll that it changes.")
    rounds = serializers.IntegerField(required=False, allow_null=True, help_text="Counting the open one.")


class LiftSerializer(RoundNumberSerializer):
    adjustment = serializers.CharField()


class RulingSerializer(FighterChoiceSerializer):
    granted = serializers.BooleanField(default=True)
    difficulty = serializers.IntegerField(required=False, allow_null=True)
    text = serializers.CharField(max_length=LONGEST_RULING, allow_blank=True, default="")


class AppealSerializer(RoundNumberSerializer):
    appeal = serializers.CharField(help_text="An id from `last_round.appeals`.")


class GrantSerializer(AppealSerializer, UndoSerializer):
    text = serializers.CharField(max_length=LONGEST_GRANT, default="")
    value = serializers.IntegerField(required=False, help_text="In place of `text`, for a `numeric` appeal.")
