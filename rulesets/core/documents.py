"""The base of everything that people type and the site stores: described once, validated once."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from rulesets.core.errors import RuleError
from rulesets.core.phrases import Phrase, _

# Names a character or a piece of gear: random on the site, the author's own word in a scenario.
Key = str


@dataclass(frozen=True)
class Label:
    """Marks a field that people edit, and gives its words to forms, sheets and the API schema.

    Forms know int, float, bool, str, StrEnum (each may be optional), a tuple of StrEnum or of gear
    keys (check boxes), a tuple of documents and a dict[str, int] (rows). An enum's values, and a
    dict's well-known keys, are put into words by the rule set's `terms`.
    """

    title: Phrase
    short: Phrase | None = None
    help: Phrase | None = None
    group: Phrase | None = None
    blank: Phrase | None = None  # what None means: "full"
    gear: Literal["weapons", "armor"] | None = None  # the field holds keys of this gear
    suggestions: tuple[str, ...] = ()  # the well-known keys of a dict
    # Few need it: forms fold its group away, and sheets leave it out while at its default.
    tucked: bool = False

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        described = {"description": str(self.help)} if self.help else {}
        return {**handler(schema), "title": str(self.title), **described}


class Document(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    VERSION: ClassVar[int] = 1

    @classmethod
    def labels(cls) -> dict[str, Label]:
        """The fields that people edit, in order. The others are the rules' own bookkeeping."""
        return dict(_labels_of(cls))

    def amended(self, fields: Mapping[str, Any]) -> Self:
        """What `model_copy(update=fields)` gives, in a third of the time: rounds make many such copies."""
        copy, put = object.__new__(type(self)), object.__setattr__
        put(copy, "__dict__", {**self.__dict__, **fields})
        put(copy, "__pydantic_fields_set__", {*self.__pydantic_fields_set__, *fields})
        put(copy, "__pydantic_extra__", None)
        put(copy, "__pydantic_private__", None)
        return copy

    def stored(self) -> dict[str, Any]:
        return {"version": self.VERSION, **self.model_dump(mode="json")}

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> Self:
        """The reverse of `stored`. A new field needs only a default to keep old documents loading."""
        fields = dict(stored)
        if fields.pop("version") > cls.VERSION:
            raise RuleError(_("This was saved by a newer version of Asalto."))
        return cls.model_validate(fields)


@cache
def _labels_of(document: type[Document]) -> dict[str, Label]:
    fields = document.model_fields.items()
    return {name: mark for name, info in fields for mark in info.metadata if isinstance(mark, Label)}


class Gear(Document):
    """A weapon or an armor piece. Conditions and orders point to it by `key`."""

    key: Key = ""
    name: Annotated[str, Field(max_length=60), Label(_("Name"))] = ""
    weight_kg: Annotated[float, Field(ge=0, le=1000), Label(_("Weight (kg)"))] = 0


class Action(Document):
    """One thing that a fighter means to do. An order is a list of them.

    A subclass narrows `do` to a Literal. The site knows two more fields, where they exist:
    `target` holds a character's key, and `fallback` holds another action.
    """

    do: str
