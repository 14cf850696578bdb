"""The committed schema and error codes, and what counts as breaking them."""

import json
from copy import deepcopy

import pytest

from scripts import api_contract, error_codes
from scripts.schema_breaks import breaks
from tests.support.conformance import schema

STALE = "Run `python -m scripts.api_contract`, and commit what it writes."
GONE = object()
TEXT = {"type": "string"}


def test_nothing_breaks_the_committed_schema_or_that_of_a_release():
    assert api_contract.unaccepted_breaks(schema(), error_codes.documented_codes()) == []


def test_the_committed_schema_is_the_one_that_is_served():
    same = json.loads(api_contract.COPY.read_text()) == schema()
    assert same, STALE


def test_every_error_code_is_documented():
    assert error_codes.PAGE.read_text() == error_codes.page_with(error_codes.gathered_codes()), STALE


def test_codes_are_found_however_a_refusal_is_written():
    source = """
LATE = "late"
class Gone(Refusal):
    status = HTTPStatus.GONE
class LongGone(Gone): ...
class Vanished(Gone):
    def __init__(self): super().__init__("vanished", _("Poof."))
message = _("It left %(when)s.")
raise refusals.LongGone(LATE if late else "early", message % {})
with refusing("bad_hat"): problem(HTTPStatus.NOT_FOUND, "no_hat", _("No hat."))
"""
    assert set(error_codes.codes_in([source])) == {
        ("late", 410, "It left …."),
        ("early", 410, "It left …."),
        ("vanished", 410, "Poof."),
        ("bad_hat", 400, ""),
        ("no_hat", 404, "No hat."),
    }


@pytest.mark.slow
def test_a_break_is_not_written_even_if_the_copy_was_overwritten_first(tmp_path, capsys):
    broken, copy, page = deepcopy(schema()), tmp_path / "copy.json", tmp_path / "errors.md"
    del broken["components"]["schemas"]["Encounter"]["properties"]["awaited"]
    copy.write_text(json.dumps(broken))
    assert api_contract.rewrite(broken, copy, page) == 1
    assert "Encounter.awaited: is gone" in capsys.readouterr().err
    assert not page.exists()


def test_to_drop_an_error_code_is_a_break():
    codes = error_codes.documented_codes() - {"stale_round"}
    assert api_contract.unaccepted_breaks(schema(), codes) == ["code stale_round: is gone"]


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def small(place=None, value=None):
    """A schema, with that value at that place. `In` is what its one operation takes, and `Out` its answer."""
    fields = {
        "name": {"type": "string", "maxLength": 9},
        "id": {"type": "string", "format": "uuid"},
        "age": {"type": "integer", "minimum": 0, "default": 1, "nullable": True},
        "tags": {"type": "array", "items": {"type": "string", "enum": ["a", "b"]}},
        "free": {"type": "object", "additionalProperties": {}},
        "pet": {"oneOf": [ref("Cat"), ref("Dog")]},
    }
    thing = {"type": "object", "properties": fields, "required": ["name"]}
    operation = {
        "operationId": "make",
        "security": [{"token": []}],
        "parameters": [{"in": "query", "name": "q", "schema": {"type": "string"}}],
        "requestBody": {"content": {"json": {"schema": ref("In")}}},
        "responses": {"200": {"content": {"json": {"schema": ref("Out")}}, "headers": {"ETag": {}}}},
    }
    shapes = {
        "In": thing,
        "Out": deepcopy(thing),
        "Cat": {"type": "object", "properties": {"lives": {"type": "integer"}, "kitten": ref("Cat")}},
        "Dog": {"type": "object", "properties": {"bark": TEXT}},
        "Sheet": {"anyOf": [ref("Dog")], "x-rule-sets": ["dogs"]},
    }
    whole = {"paths": {"/a/": {"post": operation}}, "components": {"schemas": shapes}}
    if place:
        *steps, last = place.split(".")
        node = {"paths": whole["paths"], "op": operation, **shapes}
        for step in steps:
            node = node[step]
        if value is GONE:
            del node[last]
        else:
            node[last] = value
    return whole


def query(name, **more):
    return {"in": "query", "name": name, "schema": TEXT, **more}


@pytest.mark.parametrize(
    ("place", "value", "found"),
    [
        ("paths./a/", GONE, "POST /a/: is gone"),
        ("op.operationId", "create", "POST /a/: is no longer called make"),
        ("op.security", [{"key": []}], "POST /a/: needs other credentials"),
        ("op.parameters", [], "POST /a/ query q: is gone"),
        ("op.parameters", [query("q", required=True)], "POST /a/ query q: is required"),
        ("op.parameters", [query("q"), query("r", required=True)], "POST /a/ query r: is required"),
        (
            "op.parameters",
            [query("q", schema={"type": "integer"})],
            "POST /a/ query q: no longer takes string",
        ),
        ("op.requestBody.required", True, "POST /a/ body: is required"),
        ("op.requestBody.content.json", GONE, "POST /a/ body as json: is gone"),
        ("op.responses.200", GONE, "POST /a/ 200: is gone"),
        ("op.responses.200.content.json", GONE, "POST /a/ 200 as json: is gone"),
        ("op.responses.200.headers", GONE, "POST /a/ 200 header ETag: is gone"),
        ("In.properties.age", GONE, "In.age: is gone"),
        ("In.required", ["name", "age"], "In.age: is required"),
        ("In.properties.name.maxLength", 8, "In.name: has a stricter maxLength, 8"),
        ("In.properties.name.pattern", "^a", "In.name: has a stricter pattern, ^a"),
        ("In.properties.name.enum", ["a"], "In.name: takes only some values"),
        ("In.properties.age.minimum", 1, "In.age: has a stricter minimum, 1"),
        ("In.properties.age.nullable", False, "In.age: no longer takes null"),
        ("In.properties.age.default", 2, "In.age: no longer defaults to 1"),
        ("In.properties.tags.items.enum", ["a"], "In.tags[]: 'b' is gone"),
        ("In.properties.pet.oneOf", [ref("Cat")], "Dog.bark: is gone"),
        ("In.properties.free.additionalProperties", False, "In.free: has only the fields that it names"),
        ("In.properties.free.additionalProperties", TEXT, "In.free[]: no longer takes anything"),
        ("Out.properties.name", GONE, "Out.name: is gone"),
        ("Out.required", [], "Out.name: may be absent"),
        ("Out.properties.name.nullable", True, "Out.name: may be null"),
        ("Out.properties.age.type", "number", "Out.age: may be number"),
        ("Out.properties.id.format", GONE, "Out.id: is no longer in the format uuid"),
        ("Cat.properties.lives", GONE, "Cat.lives: is gone"),
    ],
)
def test_each_kind_of_break_is_named(place, value, found):
    assert breaks(small(), small(place, value)) == [found]


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("paths./b/", {"get": {}}),
        ("op.parameters", [query("q"), query("r")]),
        ("op.responses.429", {}),
        ("In.properties.more", TEXT),
        ("In.required", []),
        ("In.properties.name.maxLength", 10),
        ("In.properties.age.type", "number"),
        ("In.properties.free", ref("Sheet")),
        ("Out.properties.free", ref("Sheet")),
        ("Out.properties.more", TEXT),
        ("Out.properties.age.nullable", False),
        ("Out.properties.tags.items.enum", ["a", "b", "c"]),
    ],
)
def test_to_add_or_to_loosen_is_no_break(place, value):
    assert breaks(small(), small(place, value)) == []
