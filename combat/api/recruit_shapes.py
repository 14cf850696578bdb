"""NPCs that are made from the bestiary as they join a fight or a plan."""

from rest_framework import serializers

from campaign.actions.mustering import MOST_AT_ONCE
from campaign.api.requests import Body
from combat.forms.staging import FARTHEST, LONGEST_SIDE_NAME


class BandSerializer(Body):
    counts = serializers.DictField(
        child=serializers.IntegerField(min_value=1, max_value=MOST_AT_ONCE),
        allow_empty=False,
        help_text="How many to make of each entry of the bestiary, by its `ref`.",
    )
    side = serializers.CharField(max_length=LONGEST_SIDE_NAME)
    at = serializers.FloatField(min_value=-FARTHEST, max_value=FARTHEST, default=0)
    hidden = serializers.BooleanField(default=False, help_text="Players do not know that they exist.")


class RecruitsSerializer(BandSerializer):
    """NPCs to make from the bestiary. If the fight is refused, none is made."""

    surprised = serializers.BooleanField(default=False)
