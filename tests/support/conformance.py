"""Holds the API's answers to its schema, and more strictly: a field that it does not declare is a fault."""

import json
import re
from functools import cache

import jsonschema_rs
from django.conf import settings
from rest_framework.test import APIClient

from accounts.api.problems import MEDIA_TYPE
from accounts.api.schema import schema_json
from scripts.error_codes import documented_codes

UNDER_DEFAULT = {405, 406, 500, 503}  # any other status must be declared by its number


class ConformingClient(APIClient):
    def request(self, **request):
        response = super().request(**request)
        if settings.ROOT_URLCONF == "asalto.urls":
            check_answer(response.request["REQUEST_METHOD"], response.request["PATH_INFO"], response)
        return response


def check_answer(method, path, response):
    if not (operation := _operation(method.lower(), path)):
        return
    status, answers = response.status_code, operation["responses"]
    where = f"{method} {path} answered {status}"
    declared = answers.get("default" if status in UNDER_DEFAULT else str(status))
    assert declared, f"{where}, which the schema does not declare"
    for name, header in declared.get("headers", {}).items():
        assert name in response or not header.get("required"), f"{where} without {name}"
    if "content" not in declared:
        assert response.streaming or not response.content, f"{where} with an undeclared body"
        return
    kind = response["Content-Type"].partition(";")[0]
    wildcards = (kind, kind.partition("/")[0] + "/*", "*/*")
    content = next((declared["content"][one] for one in wildcards if one in declared["content"]), None)
    assert content is not None, f"{where} as {kind}, which the schema does not declare"
    if kind.endswith("json") and not response.streaming and content["schema"].get("format") != "binary":
        body = json.loads(response.content)
        assert not (found := faults(content["schema"], body)), f"{where}, against the schema: {found}"
        if kind == MEDIA_TYPE:
            assert body["code"] in documented_codes(), f"{where} with a code that is not in errors.md: {body}"


def faults(shape, value):
    errors = _validator(json.dumps(shape)).iter_errors(value)
    return [f"{'.'.join(map(str, one.instance_path))}: {one.message[-300:]}" for one in errors]


@cache
def schema():
    return json.loads(schema_json())


def strict(node):
    """OpenAPI 3.0 as plain JSON Schema, with each object closed to the fields that it names."""
    if isinstance(node, list):
        return [strict(one) for one in node]
    if not isinstance(node, dict):
        return node
    shape = dict(node)
    for word in shape.keys() & {"items", "additionalProperties", "allOf", "anyOf", "oneOf"}:
        shape[word] = strict(shape[word])
    if "properties" in shape:
        shape["properties"] = {name: strict(one) for name, one in shape["properties"].items()}
        shape.setdefault("additionalProperties", False)
    for exclusive, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        if shape.pop(exclusive, False):
            shape[exclusive] = shape.pop(bound)
    if "$ref" in shape:
        shape["$ref"] = shape["$ref"].replace("#/components/schemas/", "#/$defs/")
    # Not as `anyOf`, whose faults would not say which field is wrong.
    return {"if": {"type": "null"}, "else": shape} if shape.pop("nullable", False) else shape


@cache
def _definitions():
    return {name: strict(one) for name, one in schema()["components"]["schemas"].items()}


@cache
def _validator(shape):
    whole = strict(json.loads(shape)) | {"$defs": _definitions()}
    return jsonschema_rs.Draft202012Validator(whole, validate_formats=True)


@cache
def _routes():
    """Those with the fewest blanks first, so that `campaigns/import/` is not taken for a campaign."""
    paths = sorted(schema()["paths"].items(), key=lambda one: one[0].count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), methods) for path, methods in paths]


def _operation(method, path):
    return next((methods.get(method) for route, methods in _routes() if route.fullmatch(path)), None)
