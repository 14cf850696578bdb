"""Whom the GM deals with and why, and what happens to them."""

from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from campaign.actions.carrying import LARGEST_STACK, MOST_EXPERIENCE
from campaign.api.picking import ArmorPickSerializer, WeaponPickSerializer
from campaign.api.requests import Body
from rulesets.dice.limits import MAX_LENGTH

MOST_CHARACTERS = 500
SPLIT = "Split it among them, in place of giving it to each."


class Deed(Body):
    characters = serializers.ListField(
        child=serializers.UUIDField(), required=False, max_length=MOST_CHARACTERS
    )
    party = serializers.BooleanField(default=False, help_text="Also every living character of the party.")
    reason = serializers.CharField(max_length=200, help_text="It goes into the chronicle.")


class PointsDeedSerializer(Deed):
    amount = serializers.CharField(max_length=MAX_LENGTH, help_text="Such as `5`, or `2d6+1`.")
    how = serializers.CharField(
        required=False, max_length=100, help_text="Of the rule set's `harms` or `cures`. Else, the first."
    )
    each = serializers.BooleanField(default=False, help_text="Roll for each one.")


class StateDeedSerializer(Deed):
    state = serializers.CharField(max_length=100, help_text="Of the rule set's `states`.")
    lifted = serializers.BooleanField(default=False, help_text="Remove it instead.")


class RewardDeedSerializer(Deed):
    """A negative number takes away."""

    experience = serializers.IntegerField(
        required=False, min_value=-MOST_EXPERIENCE, max_value=MOST_EXPERIENCE
    )
    money = serializers.DecimalField(12, 2, required=False)
    shared = serializers.BooleanField(default=False, help_text=SPLIT)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not (attrs.get("experience") or attrs.get("money")):
            raise serializers.ValidationError(_("Give some experience or some money."))
        return attrs


class GearDeedSerializer(Deed):
    """One for each of them, of either a `weapon` or a piece of `armor`."""

    weapon = WeaponPickSerializer(required=False)
    armor = ArmorPickSerializer(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("weapon" in attrs) == ("armor" in attrs):
            raise serializers.ValidationError(_("Send either “weapon” or “armor”."))
        return attrs


class ItemDeedSerializer(Deed):
    name = serializers.CharField(max_length=100)
    quantity = serializers.IntegerField(default=1, min_value=1, max_value=LARGEST_STACK)
    weight_kg = serializers.DecimalField(7, 3, required=False, min_value=Decimal(0), help_text="Of each.")
    shared = serializers.BooleanField(default=False, help_text=SPLIT)


class TakeDeedSerializer(Deed):
    name = serializers.CharField(max_length=100, trim_whitespace=False, help_text="As in their `gear`.")
    quantity = serializers.IntegerField(
        required=False, min_value=1, max_value=LARGEST_STACK, help_text="From each. Without it, all."
    )
