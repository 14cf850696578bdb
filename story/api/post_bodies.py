"""What a program sends to write a post."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.refusals import Invalid
from campaign.access import visible_characters
from campaign.api.requests import Body
from campaign.models import Member
from campaign.models.characters import LONGEST_NAME
from rulesets.dice.limits import MAX_LENGTH
from story.actions.posting import Voice
from story.actions.rolling import LARGEST_MODIFIER
from story.api.post_shapes import VOICES, VoiceKind
from story.api.scene_shapes import id_list
from story.brackets import MOST_ROLLS, Wish
from story.models.rolls import LONGEST_REASON
from story.models.writings import LONGEST_TEXT


def prose_field(help_text: str = "Markdown.", **options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=LONGEST_TEXT, allow_blank=True, help_text=help_text, **options)


class WishedRollSerializer(Body):
    """Either a check or dice."""

    check = serializers.CharField(max_length=MAX_LENGTH, required=False, help_text="A check's id or name.")
    dice = serializers.CharField(max_length=MAX_LENGTH, required=False, help_text="Such as `2d6+1`.")
    character = serializers.UUIDField(required=False, help_text="Whose check, if not the speaker's.")
    modifier = serializers.IntegerField(default=0, min_value=-LARGEST_MODIFIER, max_value=LARGEST_MODIFIER)
    reason = serializers.CharField(max_length=LONGEST_REASON, allow_blank=True, default="")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("check" in attrs) == ("dice" in attrs):
            raise serializers.ValidationError({"dice": _("Choose a check, or type the dice to roll.")})
        if "dice" in attrs and "character" in attrs:
            raise _out_of_place("character")
        return attrs


class NewPostSerializer(Body):
    text = prose_field("Markdown. `[[2d6+1]]` and `[[Stealth+2: why]]` are rolled.", default="")
    voice = serializers.ChoiceField(
        VOICES,
        required=False,
        help_text="Else as `character` or `name` says. With neither, the narrator for the GM, or an aside.",
    )
    character = serializers.UUIDField(required=False, help_text="One of the scene's `voices`.")
    name = serializers.CharField(
        max_length=LONGEST_NAME, required=False, help_text="One that the GM makes up."
    )
    portrait = serializers.CharField(
        max_length=16, required=False, help_text="Your picture's key, for `name`."
    )
    whisper_to = id_list("Characters in the cast. Empty, the GM alone.", allow_null=True, default=None)
    awaits = id_list("Characters whose reply it awaits.", default=list)
    awaits_gm = serializers.BooleanField(default=False)
    rolls = serializers.ListField(child=WishedRollSerializer(), max_length=MOST_ROLLS, default=list)
    secret = serializers.BooleanField(default=False, help_text="For the GM: no player learns of it.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        named = [one for one in (VoiceKind.CHARACTER.value, VoiceKind.NAME.value) if one in attrs]
        voice = attrs.get("voice", named[0] if named else None)
        if voice in (VoiceKind.CHARACTER, VoiceKind.NAME) and voice not in named:
            raise serializers.ValidationError({voice: _("Say who speaks.")})
        for extra in (one for one in named if one != voice):
            raise _out_of_place(extra)
        if "portrait" in attrs and voice != VoiceKind.NAME:
            raise _out_of_place("portrait")
        return attrs | {"voice": voice}


class PostEditSerializer(Body):
    text = prose_field(required=False)


def post_values(by: Member, body: dict[str, Any]) -> dict[str, Any]:
    """What `write_post` takes."""
    voice = body["voice"] or (VoiceKind.NARRATOR if by.is_gm else VoiceKind.ASIDE)
    portrait = body.get("portrait", "")
    if portrait and not by.campaign.pictures.filter(by=by, key=portrait).exists():
        raise Invalid("no_picture", _("You have uploaded no picture with that key."), field="portrait")
    return {
        "text": body["text"],
        "voice": Voice(body.get("character"), body.get("name", ""), voice != VoiceKind.ASIDE, portrait),
        "whisper_to": body["whisper_to"],
        "awaits": [*body["awaits"], *([None] if body["awaits_gm"] else [])],
        "rolls": [_wish(by, f"rolls.{at}", one) for at, one in enumerate(body["rolls"])],
        "secret": body["secret"],
    }


def _wish(by: Member, path: str, roll: dict[str, Any]) -> Wish:
    what = "check" if "check" in roll else "dice"
    key = _key_of(by, roll["character"], f"{path}.character") if "character" in roll else None
    return Wish(roll[what], roll["reason"], roll["modifier"], key, field=f"{path}.{what}")


def _key_of(by: Member, character_id: UUID, field: str) -> str:
    if key := visible_characters(by).filter(pk=character_id).values_list("key", flat=True).first():
        return key
    raise Invalid("bad_roll", _("That character is not yours to roll for in this scene."), field=field)


def _out_of_place(name: str) -> serializers.ValidationError:
    return serializers.ValidationError({name: _("“%(field)s” does not belong here.") % {"field": name}})
