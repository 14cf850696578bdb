"""What the API takes and says of a prepared fight."""

from collections.abc import Sequence
from typing import Any

from rest_framework import serializers

from campaign.api.requests import Body
from campaign.models import Character, Member
from combat.actions.fights import MOST_FIGHTERS
from combat.api.bodies import StarterSerializer, StartSerializer, TempoSerializer
from combat.models import Plan
from combat.plans import Setup, absences, cast_of_each, places_of


class PlanFighterSerializer(StarterSerializer):
    lurks = serializers.BooleanField(default=False, help_text="A recruit stays hidden when the fight starts.")


class NewPlanSerializer(StartSerializer):
    fighters = serializers.ListField(child=PlanFighterSerializer(), max_length=MOST_FIGHTERS)
    scene = serializers.UUIDField(required=False, allow_null=True, help_text="Null for a new, public one.")


class PlanEditSerializer(NewPlanSerializer):
    """`fighters` replaces the list, and a recruit that it leaves out is deleted. `recruits` adds to it."""

    name = serializers.CharField(max_length=100, required=False)
    fighters = serializers.ListField(child=PlanFighterSerializer(), max_length=MOST_FIGHTERS, required=False)
    seal_by_hand = serializers.BooleanField(required=False)


class PlanStartSerializer(Body):
    without = serializers.ListField(
        child=serializers.CharField(max_length=64),
        max_length=MOST_FIGHTERS,
        default=list,
        help_text="The `key` of each of the `absent`, to start without them.",
    )


class AbsenteeSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    character = serializers.UUIDField(allow_null=True, help_text="Null if it no longer exists.")
    detail = serializers.CharField()


class PlanSerializer(serializers.Serializer[Any]):
    """A fight that the GM has prepared."""

    id = serializers.UUIDField()
    campaign = serializers.UUIDField()
    version = serializers.IntegerField()
    name = serializers.CharField()
    scene = serializers.UUIDField(allow_null=True)
    fighters = PlanFighterSerializer(many=True, help_text="As an edit takes them, so without the deleted.")
    recruited = serializers.ListField(
        child=serializers.UUIDField(), help_text="Those made for it, who are hidden until it starts."
    )
    absent = AbsenteeSerializer(many=True, help_text="Those who cannot fight now.")
    seal_by_hand = serializers.BooleanField()
    tempo = TempoSerializer(allow_null=True, help_text="Null for the campaign's usual one.")
    time_zone = serializers.CharField(allow_null=True, help_text="Null to keep the campaign's.")


def plans_data(gm: Member, plans: Sequence[Plan]) -> list[dict[str, Any]]:
    cast = cast_of_each(gm.campaign, plans)
    return [_plan_data(plan, cast) for plan in plans]


def _plan_data(plan: Plan, cast: dict[str, Character]) -> dict[str, Any]:
    setup = Setup.load(plan.setup)
    ids = {key: one.pk for key, one in cast.items() if not one.deleted}
    return {
        "id": plan.pk,
        "campaign": plan.campaign_id,
        "version": plan.version,
        "name": plan.name,
        "scene": plan.scene_id,
        "fighters": [
            {
                "character": ids[place.key],
                **place.model_dump(include={"side", "at", "height"}),
                "mount": ids.get(place.mount or ""),
                "surprised": place.key in plan.surprised,
                "lurks": place.key in setup.recruits and setup.recruits[place.key].lurks,
            }
            for place in places_of(plan)
            if place.key in ids
        ],
        "recruited": [ids[key] for key in sorted(setup.recruits) if key in ids],  # jsonb reorders keys
        "absent": [
            {"key": key, "character": ids.get(key), "detail": reason}
            for key, reason in absences(plan, cast).items()
        ],
        "seal_by_hand": setup.seal_by_hand,
        "tempo": setup.tempo and TempoSerializer(setup.tempo).data,
        "time_zone": setup.time_zone,
    }
