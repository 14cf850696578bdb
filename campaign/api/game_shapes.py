"""Each rule set's documents as components of the OpenAPI schema, made from its pydantic types."""

import json
import re
from itertools import product
from typing import Any, NamedTuple
from uuid import UUID

from pydantic.json_schema import models_json_schema

from rulesets.core.documents import Document
from rulesets.core.ruleset import AnyRuleSet
from rulesets.registry import installed

Shape = dict[str, Any]

COMPONENTS = "#/components/schemas/"
PARTS = ("sheet", "condition", "weapon", "armor", "options", "action")


class Form(NamedTuple):
    """A client may leave out what has a default, and the server does not."""

    sent: bool
    partial: bool = False

    @property
    def suffix(self) -> str:
        return "Changes" * self.partial + "Request" * self.sent


def any_game(part: str, form: Form) -> Shape:
    return _ref(_any_name(part, form))


def add_game_shapes(result: Shape, **_: Any) -> Shape:
    """A hook of drf-spectacular. It adds only those that some route leads to."""
    known = _all_shapes()
    schemas = result["components"]["schemas"]
    wanted = _names_in(result) & known.keys()
    added: Shape = {}
    while wanted:
        name = wanted.pop()
        added[name] = known[name]
        wanted |= _names_in(known[name]) - added.keys()
    if clashes := sorted(added.keys() & schemas.keys()):
        raise ValueError(f"A serializer has the name of a rule set's document: {', '.join(clashes)}.")
    result["components"]["schemas"] = dict(sorted((schemas | added).items()))
    return result


def _all_shapes() -> Shape:
    games = [_Game(system, ruleset) for system, ruleset in installed().items()]
    shapes: Shape = {}
    for form in (Form(*flags) for flags in product((False, True), repeat=2)):
        for game in games:
            shapes |= game.shapes(form)
        for part in PARTS:
            shapes[_any_name(part, form)] = {
                "description": "In the shape that the campaign's `system` gives it.",
                "anyOf": [_ref(game.name(part.title(), form)) for game in games],
                "x-rule-sets": list(installed()),
            }
    return shapes


class _Game:
    def __init__(self, system: str, ruleset: AnyRuleSet) -> None:
        self.prefix = "".join(word.capitalize() for word in re.split(r"[^A-Za-z0-9]+", system))
        self.types: dict[str, type[Document]] = {
            part.title(): getattr(ruleset, f"{part}_type") for part in PARTS if part != "action"
        }
        models = dict.fromkeys([*self.types.values(), *ruleset.action_types])
        refs, found = models_json_schema([(one, "validation") for one in models], ref_template="{model}")
        self.defs: Shape = found["$defs"]
        self.keys = {model: refs[model, "validation"]["$ref"] for model in models}
        self.actions = {one.model_fields["do"].default: self.keys[one] for one in ruleset.action_types}

    def name(self, key: str, form: Form) -> str:
        is_enum = "enum" in self.defs.get(key, ())
        return self.prefix + re.sub(r"\W", "", key) + ("" if is_enum else form.suffix)

    def shapes(self, form: Form) -> Shape:
        shapes = {self.name(key, form): self._document(key, form) for key in self.defs}
        shapes |= {
            self.name(part, form): self._document(self.keys[one], form) for part, one in self.types.items()
        }
        if form.sent:  # the rest of a condition is the rules' own bookkeeping
            condition, editable = shapes[self.name("Condition", form)], self.types["Condition"].labels()
            condition["properties"] = {name: condition["properties"][name] for name in editable}
        return shapes | {self.name("Action", form): self._one_of(self.actions, form)}

    def _one_of(self, actions: dict[str, str], form: Form) -> Shape:
        mapping = {do: COMPONENTS + self.name(key, form) for do, key in actions.items()}
        do, key = next(iter(actions.items()))
        target = {"target": str(UUID(int=0))} if "target" in self.defs[key]["properties"] else {}
        return {
            "example": {"do": do, **target},  # the one that Swagger UI makes up lacks `do`
            "oneOf": [{"$ref": ref} for ref in mapping.values()],
            "discriminator": {"propertyName": "do", "mapping": mapping},
        }

    def _document(self, key: str, form: Form) -> Shape:
        # A title would name the generated class, and every game has a Sheet.
        shape = {word: value for word, value in self.defs[key].items() if word != "title"}
        if "properties" not in shape:
            return shape
        whole = form._replace(partial=False)  # an edit replaces what lies inside a field
        fields = {name: self._field(one, whole) for name, one in shape["properties"].items()}
        required = shape.pop("required", []) if form.sent else list(fields)
        if form.partial or not form.sent:  # a generated client would send a default as if it were a change
            fields = {name: _without(one, "default") for name, one in fields.items()}
        if form.partial:
            required = []
        if key in self.actions.values():
            required = ["do", *(name for name in required if form.sent and name != "do")]
            fields |= self._pointers(fields, whole)
        # Answers stay open, so that a client is not broken by a field that is added to them.
        shape = _without(shape, "required", *([] if form.sent else ["additionalProperties"]))
        return shape | {"properties": fields} | ({"required": required} if required else {})

    def _pointers(self, fields: Shape, form: Form) -> Shape:
        """The two fields of an action that the site knows: the API names characters by id."""
        changed = {}
        if "target" in fields:
            told = "A character's id." if form.sent else "A character's id, or null if you cannot see them."
            nullable = {} if form.sent else {"nullable": True}
            changed["target"] = fields["target"] | {"format": "uuid", "description": told} | nullable
        if fields.get("fallback", {}).get("type") == "object":
            changed["fallback"] = {"allOf": [_ref(self.name("Action", form))], "nullable": True}
        return changed

    def _field(self, given: Shape, form: Form) -> Shape:
        """From pydantic's JSON Schema to the older dialect of OpenAPI 3.0."""
        shape = _without(given, "title", "propertyNames")
        if "description" not in shape and "title" in given:
            shape["description"] = given["title"]
        if shape.get("default", "") in (None, [], {}):
            del shape["default"]
        if options := shape.pop("anyOf", None):
            some = [self._field(one, form) for one in options if one != {"type": "null"}]
            shape |= {"nullable": True} if len(some) < len(options) else {}
            if len(some) > 1:
                return shape | {"anyOf": some}
            return ({"allOf": some} if "$ref" in some[0] else some[0]) | shape
        if "discriminator" in shape:
            return shape | self._one_of(shape["discriminator"]["mapping"], form)
        if key := shape.pop("$ref", None):
            ref = _ref(self.name(key, form))
            return {"allOf": [ref], **shape} if shape else ref
        if "const" in shape:
            shape["enum"] = [shape.pop("const")]
        for exclusive, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
            if exclusive in shape:
                shape |= {bound: shape[exclusive], exclusive: True}
        if places := shape.pop("prefixItems", None):
            shape["items"] = {"anyOf": places}
        for word in ("items", "additionalProperties"):
            if isinstance(shape.get(word), dict):
                shape[word] = self._field(shape[word], form)
        return shape


def _any_name(part: str, form: Form) -> str:
    return f"Any{part.title()}{form.suffix}"


def _ref(name: str) -> Shape:
    return {"$ref": COMPONENTS + name}


def _without(shape: Shape, *words: str) -> Shape:
    return {word: value for word, value in shape.items() if word not in words}


def _names_in(shape: Shape) -> set[str]:
    return set(re.findall(rf'"{COMPONENTS}(\w+)"', json.dumps(shape, default=str)))
