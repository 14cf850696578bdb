import json
import subprocess
import sys
from pathlib import Path

import pytest
from django.http import JsonResponse

from rulesets.registry import installed
from tests.support.conformance import check_answer, faults, schema
from tests.support.site import PATIENCE, Site

ID = "8a1f0c52-3f0b-4c57-9d55-0c5a1e7b9a10"


def fits(name, value):
    return not faults({"$ref": f"#/components/schemas/{name}"}, value)


@pytest.mark.parametrize("table", list(installed()), indirect=True)
def test_a_games_answers_have_its_own_shapes_and_no_other_games(table):
    ruleset, game = table.campaign.ruleset, table.campaign.system.title().replace("_", "")
    hero = table.api(table.gm).get(f"/api/v1/characters/{table.hero.pk}/").json()
    options = table.api(table.gm).get(f"/api/v1/campaigns/{table.campaign.pk}/").json()["options"]
    parts = {"Sheet": hero["sheet"], "Condition": hero["condition"], "Weapon": hero["weapons"][0]}
    games = [one.title().replace("_", "") for one in installed()]
    for part, document in (parts | {"Options": options}).items():
        assert [one for one in games if fits(one + part, document)] == [game]
    assert ruleset.gauges == tuple(one.key for one in ruleset.summary(table.hero.in_rules()).gauges)


def test_an_action_names_its_kind_and_gives_its_targets_by_id():
    attack = {"do": "attack", "target": ID}
    assert fits("Nsd20ActionRequest", attack | {"fallback": {"do": "total_defense"}})
    assert not fits("ValleActionRequest", {"do": "total_defense"})
    for wrong in ({"target": "orc"}, {"aim_at": "head"}, {"fallback": {"do": "attack", "target": "orc"}}):
        assert not fits("Nsd20ActionRequest", attack | wrong)
    assert not fits("Nsd20AttackRequest", {"target": ID})


def test_an_edit_has_no_defaults_and_none_of_the_rules_bookkeeping():
    edit = schema()["components"]["schemas"]["Nsd20ConditionChangesRequest"]
    assert list(edit["properties"]) == list(installed()["nsd20"].condition_type.labels())
    assert "required" not in edit
    assert not any("default" in one for one in edit["properties"].values())


def test_a_body_refuses_unknown_fields_and_an_answer_may_gain_some():
    shapes = schema()["components"]["schemas"]
    assert shapes["OrderRequest"]["additionalProperties"] is False
    assert "additionalProperties" not in shapes["Encounter"] | shapes["Nsd20Sheet"]


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (JsonResponse({"unread": 1, "secret": 2}), "'secret' was unexpected"),
        (JsonResponse({"unread": None}), "unread: null"),
        (JsonResponse({"unread": 1}, status=201), "does not declare"),
        (JsonResponse({}, status=429), "without Retry-After"),
    ],
)
def test_the_suites_client_fails_on_an_answer_outside_the_schema(answer, fault):
    with pytest.raises(AssertionError, match=fault):
        check_answer("POST", "/api/v1/notices/read/", answer)


@pytest.mark.slow
def test_a_fourth_rule_set_is_in_the_schema(tmp_path):
    env = Site(tmp_path).env | {"PYTHONPATH": str(Path(__file__).parents[1] / "plugin")}
    options = ["--settings=asalto.settings", "--format=openapi-json", "--validate", "--fail-on-warn"]
    command = [sys.executable, "-m", "django", "spectacular", *options]
    shapes = json.loads(subprocess.check_output(command, env=env, timeout=PATIENCE))["components"]["schemas"]
    assert list(shapes["SnowballsSheet"]["properties"]) == ["aim", "ducking"]
    assert shapes["SnowballsThrowRequest"]["properties"]["target"]["format"] == "uuid"
    assert {"warmth", "max_warmth"} <= shapes["Fighter"]["properties"].keys()


def untyped(shape, path):
    if shape.get("type") == "object" and "properties" not in shape:
        yield from untyped(shape.get("additionalProperties") or {}, f"{path}.*")
    elif not shape.keys() & {"type", "$ref", "enum", "allOf", "anyOf", "oneOf"}:
        yield path
    for name, inner in shape.get("properties", {}).items():
        yield from untyped(inner, f"{path}.{name}")
    listed = [one for word in ("allOf", "anyOf", "oneOf") for one in shape.get(word, ())]
    for inner in [shape["items"]] if "items" in shape else listed:
        yield from untyped(inner, path)


def test_no_field_is_left_without_a_type():
    assert list(untyped({"type": "object", "additionalProperties": {}}, "Bag")) == ["Bag.*"]
    shapes = schema()["components"]["schemas"]
    assert [path for name, shape in shapes.items() for path in untyped(shape, name)] == []
