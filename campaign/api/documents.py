from typing import Any, Literal

from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction
from rest_framework import serializers

from campaign.api.game_shapes import Form, any_game
from rulesets.registry import installed

Part = Literal["sheet", "condition", "weapon", "armor", "options", "action"]


class DocumentField(serializers.DictField):
    """A document whose shape is the rule set's. The rules check it; the schema lists each game's shape.

    With `partial`, any of its fields may be left out, as in an edit.
    """

    def __init__(self, part: Part, *, partial: bool = False, **options: Any) -> None:
        super().__init__(**options)
        self.part, self.partial = part, partial


class DocumentSchema(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    target_class = DocumentField
    match_subclasses = True

    def map_serializer_field(self, auto_schema: AutoSchema, direction: Direction) -> dict[str, Any]:
        return any_game(self.target.part, Form(sent=direction == "request", partial=self.target.partial))


class Gauged(serializers.Serializer[Any]):
    """Has `KEY` and `max_KEY` for each gauge of each installed rule set."""

    def get_fields(self) -> dict[str, Any]:
        games: dict[str, list[str]] = {}
        for ruleset in installed().values():
            for key in ruleset.gauges:
                games.setdefault(key, []).append(ruleset.title)
        return super().get_fields() | {
            name: serializers.IntegerField(
                required=False, help_text=f"In {' and '.join(titles)}, if the reader may see it."
            )
            for key, titles in games.items()
            for name in (key, f"max_{key}")
        }
