"""What the API says of campaigns and characters: each shape for the schema, then its data for one reader."""

from typing import Any

from rest_framework import serializers

from campaign.access import controls, sees_numbers, visible_characters
from campaign.api.documents import DocumentField, Gauged
from campaign.glance import Glance, glance
from campaign.models import Character, Exposure, Item, Member, Role
from rulesets.core.gametime import HOUR

SECRET = "Absent where the reader may not see it."
EDITORS = "For `If-Match`. Absent for a reader who cannot edit it."


class MemberSerializer(serializers.ModelSerializer[Member]):
    class Meta:
        model = Member
        fields = ["id", "name", "role", "away_until"]


class ItemSerializer(serializers.ModelSerializer[Item]):
    class Meta:
        model = Item
        fields = ["id", "name", "quantity", "weight_kg"]


class PossessionSerializer(serializers.Serializer[Any]):
    """Where to find one thing that a character carries: `characters/ID/KIND/ID/`."""

    id = serializers.UUIDField()
    kind = serializers.CharField(help_text="`weapons`, `armor` or `items`.")
    key = serializers.CharField(help_text="As in `weapons`, `armor`, the condition and orders.")
    name = serializers.CharField()
    version = serializers.IntegerField(required=False, help_text=EDITORS)


class GlanceSerializer(Gauged):
    """A character at a glance. Each of the rule set's gauges is there as `KEY` and `max_KEY`."""

    id = serializers.UUIDField()
    name = serializers.CharField()
    npc = serializers.BooleanField()
    owner = serializers.UUIDField(allow_null=True, help_text="A member's id.")
    borrower = serializers.UUIDField(allow_null=True, help_text="The member to whom it is lent.")
    health = serializers.CharField(help_text="Of an NPC whose numbers are secret, how it looks.")
    states = serializers.ListField(child=serializers.CharField())
    down = serializers.BooleanField()


def glance_data(seen: Glance) -> dict[str, Any]:
    character = seen.character
    return {
        "id": character.pk,
        "name": character.name,
        "npc": character.npc,
        "owner": character.owner_id,
        "borrower": character.borrower_id if character.lent else None,
        "health": seen.health.key,
        "states": [state.key for state in seen.states],
        "down": seen.down,
        **{meter.term.key: meter.value for meter in seen.meters},
        **{f"max_{meter.term.key}": meter.maximum for meter in seen.meters},
    }


class CharacterSerializer(GlanceSerializer):
    """A character. The shape of `sheet`, `condition` and the gear is its rule set's."""

    campaign = serializers.UUIDField()
    exposure = serializers.ChoiceField(Exposure.choices)
    retired = serializers.BooleanField()
    fighting = serializers.BooleanField()
    level = serializers.IntegerField(required=False, help_text=SECRET)
    experience = serializers.IntegerField(required=False, help_text=SECRET)
    money = serializers.DecimalField(12, 2, required=False, help_text=SECRET)
    sheet = DocumentField("sheet", required=False, help_text=SECRET)
    adjusted = serializers.DictField(
        child=serializers.IntegerField(),
        required=False,
        help_text="Sheet fields as armor and condition leave them.",
    )
    condition = DocumentField("condition", required=False, help_text=SECRET)
    weapons = serializers.ListField(child=DocumentField("weapon"), required=False, help_text=SECRET)
    armor = serializers.ListField(child=DocumentField("armor"), required=False, help_text=SECRET)
    items = ItemSerializer(many=True, required=False, help_text=SECRET)
    notes = serializers.CharField(required=False, help_text="For its player and the GM.")
    gear = PossessionSerializer(many=True, required=False, help_text=SECRET)
    version = serializers.IntegerField(required=False, help_text=EDITORS)
    condition_version = serializers.IntegerField(required=False, help_text=EDITORS)


def character_data(reader: Member, character: Character) -> dict[str, Any]:
    now = character.in_rules()
    data = glance_data(glance(reader, character, now)) | {
        "campaign": character.campaign_id,
        "exposure": character.exposure,
        "retired": character.retired,
        "fighting": character.fighting,
    }
    if sees_numbers(reader, character):
        data |= {
            "level": character.level,
            "experience": character.experience,
            "money": str(character.money),
            "sheet": now.sheet.model_dump(mode="json"),
            "adjusted": {name: total.value for name, total in reader.campaign.ruleset.adjusted(now).items()},
            "condition": now.condition.model_dump(mode="json"),
            "weapons": [weapon.model_dump(mode="json") for weapon in now.weapons],
            "armor": [piece.model_dump(mode="json") for piece in now.armor],
            "items": ItemSerializer(character.items.all(), many=True).data,
            "gear": _possessions(reader, character),
        }
    if controls(reader, character):
        data["notes"] = character.notes
        data |= {"version": character.version, "condition_version": character.condition_version}
    return data


def _possessions(reader: Member, character: Character) -> list[dict[str, Any]]:
    return [
        {"id": row.pk, "kind": kind, "key": row.key, "name": str(row)}
        | ({"version": row.version} if controls(reader, character) else {})
        for kind in ("weapons", "armor", "items")
        for row in getattr(character, kind).all()
    ]


class CampaignSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    name = serializers.CharField()
    description = serializers.CharField()
    system = serializers.CharField(help_text="The rule set, such as `nsd20`.")
    options = DocumentField("options", help_text="The house rules.")
    time_zone = serializers.CharField(help_text="In which its deadlines fall.")
    game_time = serializers.IntegerField(help_text="Seconds since the midnight that began day 1.")
    date = serializers.CharField(help_text="That time in the campaign's calendar.")
    hours_a_day = serializers.IntegerField(help_text="The pace, in game hours for each real day; 0 for none.")
    running = serializers.BooleanField(help_text="The pace is neither paused nor resting for a fight.")
    role = serializers.ChoiceField(Role.choices, help_text="The reader's.")
    members = MemberSerializer(many=True)
    characters = GlanceSerializer(many=True)
    gm_notes = serializers.CharField(required=False, help_text="For the GM.")
    member = serializers.UUIDField(help_text="The reader's id among its members.")
    version = serializers.IntegerField(required=False, help_text=EDITORS)


def campaign_data(reader: Member) -> dict[str, Any]:
    campaign = reader.campaign
    return {
        "id": campaign.pk,
        "name": campaign.name,
        "description": campaign.description,
        "system": campaign.system,
        "options": campaign.house_rules.model_dump(mode="json"),
        "time_zone": campaign.time_zone,
        "game_time": campaign.now(),
        "date": campaign.show_now(),
        "hours_a_day": campaign.pace // HOUR,
        "running": campaign.anchored_at is not None,
        "role": reader.role,
        "members": MemberSerializer(campaign.members.current(), many=True).data,
        "characters": [glance_data(glance(reader, one)) for one in visible_characters(reader).equipped()],
        "member": reader.pk,
        **({"gm_notes": campaign.gm_notes, "version": campaign.version} if reader.is_gm else {}),
    }
