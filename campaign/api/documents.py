from typing import Any, Literal

from rest_framework import serializers

Part = Literal["sheet", "condition", "weapon", "armor", "options", "action"]


class DocumentField(serializers.DictField):
    """A document whose shape is the rule set's. The rules check it; the schema lists each game's shape.

    With `partial`, any of its fields may be left out, as in an edit.
    """

    def __init__(self, part: Part, *, partial: bool = False, **options: Any) -> None:
        super().__init__(**options)
        self.part, self.partial = part, partial
