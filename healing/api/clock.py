"""The clock, and what each character is doing by it."""

from typing import Any

from rest_framework import serializers

from campaign.api.requests import Body
from campaign.api.serializers import GlanceSerializer, glance_data
from campaign.documents.values import term
from campaign.models import Member
from healing.actions.clock import changed_since
from healing.actions.pace import pace_version
from healing.actions.passing import last_step
from healing.actions.routines import routine_version
from healing.marching import marchers
from healing.ward import Ward
from rulesets.core.gametime import DAY, HOUR, MINUTE
from rulesets.core.routines import Routine


class StretchSerializer(Body):
    """It lasts until the next one starts."""

    minute = serializers.IntegerField(
        min_value=0, max_value=DAY // MINUTE - 1, default=0, help_text="When it starts, after midnight."
    )
    activity = serializers.CharField(max_length=40, help_text="One of the clock's `activities`.")


class ActivitySerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    title = serializers.CharField()


class CountdownSerializer(serializers.Serializer[Any]):
    what = serializers.CharField()
    game_time = serializers.IntegerField()
    date = serializers.CharField()


class MarcherSerializer(serializers.Serializer[Any]):
    character = GlanceSerializer(help_text="Its fatigue is among its `states`.")
    routine = StretchSerializer(many=True, help_text="With none, they rest.")
    routine_version = serializers.IntegerField(help_text="For the `replaces` of `routines/`.")
    doing = serializers.CharField(help_text="The routine, in words.")
    load = serializers.CharField(help_text="What their load does to them.")
    timers = CountdownSerializer(many=True, help_text="The next changes that no die decides.")


class ClockStepSerializer(serializers.Serializer[Any]):
    to = serializers.IntegerField(help_text="The `game_time` that an undo goes back to.")
    changed_since = serializers.ListField(
        child=serializers.UUIDField(), help_text="With any character here, the undo needs `confirm`."
    )


class ClockSerializer(serializers.Serializer[Any]):
    game_time = serializers.IntegerField(help_text="Seconds since the midnight that began day 1.")
    date = serializers.CharField(help_text="That time in the campaign's calendar.")
    hours_a_day = serializers.IntegerField(help_text="The pace, in game hours for each real day; 0 for none.")
    paused = serializers.BooleanField()
    pace_version = serializers.IntegerField(help_text="For the `If-Match` of `clock/pace/`.")
    running = serializers.BooleanField(help_text="The pace is neither paused nor resting for a fight.")
    undo = ClockStepSerializer(allow_null=True, help_text="For the GM, if there is a step to take back.")
    activities = ActivitySerializer(many=True)
    travel_routine = StretchSerializer(many=True, help_text="The rule set's usual day on the road.")
    marchers = MarcherSerializer(many=True, help_text="The party and busy NPCs, unless they are fighting.")


def clock_data(reader: Member) -> dict[str, Any]:
    campaign, ward = reader.campaign, Ward.load(reader)
    step = last_step(campaign) if reader.is_gm else None
    return {
        "game_time": campaign.now(),
        "date": campaign.show_now(),
        "hours_a_day": campaign.pace // HOUR,
        "paused": campaign.paused,
        "pace_version": pace_version(campaign),
        "running": campaign.anchored_at is not None,
        "undo": step and {"to": step.start, "changed_since": [one.pk for one in changed_since(step)]},
        "activities": [{"key": key, "title": term(ward.ruleset, key)} for key in ward.ruleset.activities],
        "travel_routine": _stretches(ward.ruleset.travel_routine),
        "marchers": [
            {
                "character": glance_data(one.glance),
                "routine": _stretches(ward.state.characters[one.glance.character.key].routine),
                "routine_version": routine_version(ward.state.characters[one.glance.character.key].routine),
                "doing": one.doing,
                "load": one.load,
                "timers": [
                    {"what": each.what, "game_time": each.at, "date": each.when} for each in one.timers
                ],
            }
            for one in marchers(ward)
        ],
    }


def _stretches(routine: Routine) -> list[dict[str, Any]]:
    return [{"minute": one.start // MINUTE, "activity": one.activity} for one in routine.stretches]
