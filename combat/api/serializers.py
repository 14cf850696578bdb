"""What the API says of a fight: each shape for the schema, then its data for one reader."""

from typing import Any

from rest_framework import serializers

from campaign.access import narrator_for, plays
from campaign.api.documents import DocumentField
from campaign.api.entries import LineSerializer as LineSerializer
from campaign.api.serializers import GlanceSerializer, glance_data
from campaign.models import Member
from combat.actions.staging import place_version
from combat.api.bodies import TempoSerializer
from combat.appeals import open_appeals
from combat.battle import Battle
from combat.log import round_log
from combat.models import Encounter, Pause
from combat.orders import rename_targets
from combat.roster import Fighter, provisional, roster
from combat.tempo import Tempo
from rulesets.core.events import load_events
from rulesets.core.narration import Narrator


class TurnSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(help_text="Empty for what happens in nobody's turn.")
    prose = serializers.CharField()
    by_default = serializers.BooleanField(help_text="Nobody declared for this player's character.")
    after_seal = serializers.BooleanField(help_text="The GM changed this NPC's order after the seal.")
    lines = LineSerializer(many=True)


class OpenAppealSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    title = serializers.CharField()
    line = LineSerializer()
    numeric = serializers.BooleanField(help_text="The GM gives the total that takes a roll's place.")
    asked_by = serializers.ListField(child=serializers.CharField())


class RoundLogSerializer(serializers.Serializer[Any]):
    round = serializers.IntegerField()
    options = DocumentField("options", help_text="The house rules that it was played under.")
    opening = LineSerializer(many=True)
    appeals = OpenAppealSerializer(many=True, help_text="What the reader may still ask for, or grant.")
    turns = TurnSerializer(many=True)


class SeenOrderSerializer(serializers.Serializer[Any]):
    actions = serializers.ListField(child=DocumentField("action"))
    prose = serializers.CharField()
    needs_ruling = serializers.BooleanField(help_text="It is free-form, and the GM has not ruled on it.")
    locked = serializers.BooleanField(help_text="It was rolled at once.")
    provisional = LineSerializer(many=True, help_text="How it fell then. Only for those who play it.")


class SeenAdjustmentSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField()
    value = serializers.IntegerField()
    on = serializers.CharField()
    state = serializers.CharField()
    once = serializers.BooleanField()
    rounds = serializers.IntegerField(allow_null=True)


class FighterSerializer(GlanceSerializer):
    side = serializers.CharField()
    at = serializers.FloatField(help_text="Meters along the line.")
    height = serializers.FloatField()
    mount = serializers.UUIDField(allow_null=True)
    place_version = serializers.IntegerField(
        required=False, help_text="For the GM's `If-Match` at `fighters/`."
    )
    opponents = serializers.ListField(child=serializers.UUIDField(), help_text="Those it is paired with.")
    adjustments = SeenAdjustmentSerializer(many=True)
    order = SeenOrderSerializer(allow_null=True, help_text="Null if there is none that the reader may see.")


class EncounterSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField()
    scene = serializers.UUIDField()
    name = serializers.CharField()
    ended = serializers.BooleanField()
    round = serializers.IntegerField(help_text="The open round, or the one that was open at the end.")
    sealed = serializers.BooleanField(help_text="The NPCs' orders are in.")
    seal_by_hand = serializers.BooleanField(help_text="Each round waits for the GM's seal.")
    paused = serializers.BooleanField(help_text="It has no deadline, and only the GM resolves it.")
    paused_for = serializers.ChoiceField(Pause.values, allow_null=True)
    in_review = serializers.BooleanField(help_text="It is closed to players, and not yet published.")
    deadline = serializers.DateTimeField(allow_null=True)
    closes_at = serializers.DateTimeField(
        allow_null=True, help_text="Once all have declared, after any grace."
    )
    decided = serializers.BooleanField(help_text="Only one side is left standing.")
    tempo = TempoSerializer()
    awaited = serializers.ListField(
        child=serializers.UUIDField(), help_text="Characters that have not declared."
    )
    awaits_gm = serializers.BooleanField()
    fighters = FighterSerializer(many=True)
    opening = LineSerializer(many=True, help_text="What has happened since the last round.")
    last_round = RoundLogSerializer(allow_null=True)
    closing = LineSerializer(many=True, help_text="What happened as it ended.")
    dice_fingerprint = serializers.CharField(help_text="The SHA-256 of `dice_secret`.")
    dice_secret = serializers.CharField(allow_null=True, help_text="Null until the fight ends.")


def encounter_data(reader: Member, encounter: Encounter) -> dict[str, Any]:
    battle, narrator = Battle.load(encounter), narrator_for(reader)
    ids = battle.ids_seen_by(reader)
    closing = load_events(encounter.closing) if encounter.closing else ()
    return {
        "id": encounter.pk,
        "campaign": encounter.campaign_id,
        "scene": encounter.scene_id,
        "name": encounter.name,
        "ended": not battle.running,
        "round": battle.round.number,
        "sealed": battle.round.sealed,
        "seal_by_hand": encounter.seal_by_hand,
        "paused": battle.round.paused,
        "paused_for": battle.round.pause if battle.round.paused else None,
        "in_review": battle.running and battle.round.in_review,
        "deadline": battle.round.deadline if battle.running else None,
        "closes_at": battle.closes_at() if battle.running else None,
        "decided": battle.one_side_left(battle.state_seen_by(reader)),
        "tempo": TempoSerializer(Tempo.of(encounter)).data,
        "awaited": [one.pk for one in battle.awaited()],
        "awaits_gm": battle.awaits_gm(),
        "fighters": [
            _fighter_data(one, ids, reader, narrator)
            | ({"place_version": place_version(battle, one.place.key)} if reader.is_gm else {})
            for side in roster(battle, reader)
            for one in side.fighters
        ],
        "opening": LineSerializer(round_log(battle.round, narrator).opening, many=True).data,
        "last_round": _last_round_data(reader, battle, narrator),
        "closing": LineSerializer(narrator.lines(closing), many=True).data,
        "dice_fingerprint": encounter.fingerprint,
        "dice_secret": None if battle.running else encounter.secret,
    }


def _fighter_data(
    fighter: Fighter, ids: dict[str, Any], reader: Member, narrator: Narrator
) -> dict[str, Any]:
    return glance_data(fighter.glance) | {
        "side": fighter.place.side,
        "at": fighter.place.at,
        "height": fighter.place.height,
        "mount": fighter.mount and fighter.mount.pk,
        "opponents": [one.pk for one in fighter.opponents],
        "adjustments": [SeenAdjustmentSerializer(one).data for one, _ in fighter.adjustments],
        "order": order_data(fighter, ids, reader, narrator),
    }


def order_data(
    fighter: Fighter, ids: dict[str, Any], reader: Member, narrator: Narrator
) -> dict[str, Any] | None:
    if fighter.order is None:
        return None
    rolled = provisional(fighter.order, narrator) if plays(reader, fighter.glance.character) else []
    return {
        "actions": [rename_targets(action, ids.get) for action in fighter.order.actions["actions"]],
        "prose": fighter.order.prose,
        "needs_ruling": fighter.free_form and fighter.order.ruling is None,
        "locked": fighter.order.locked,
        "provisional": LineSerializer(rolled, many=True).data,
    }


def _last_round_data(reader: Member, battle: Battle, narrator: Narrator) -> dict[str, Any] | None:
    if (last := battle.encounter.last_resolved()) is None:
        return None
    log = round_log(last, narrator)
    told = {
        "round": last.number,
        "options": battle.ruleset.options_type.load(last.options).model_dump(mode="json"),
        "opening": log.opening,
        "appeals": open_appeals(last, reader, narrator) if battle.running else [],
        "turns": log.turns,
    }
    return dict(RoundLogSerializer(told).data)
