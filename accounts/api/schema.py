"""What every operation in the OpenAPI schema has in common."""

import json
from functools import cache
from threading import Lock
from typing import Any

from django.utils import translation
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction, OpenApiParameter
from rest_framework import serializers
from rest_framework.utils.encoders import JSONEncoder

from accounts.api import idempotency, versions
from accounts.api.problems import MEDIA_TYPE, ProblemSerializer

ANY_REQUEST_ERRORS = {
    "400": "The request is malformed, or a value in it is wrong.",
    "401": "The token is missing, wrong or revoked.",
    "403": "This is for someone else to do.",
    "404": "It does not exist, or you may not see it.",
    "409": "The request would have been right at another moment.",
    "429": "Too many requests.",
    "default": "Any other failure.",
}
WRITE_ERRORS = {"413": "The body is too large.", "415": "This route does not take a body of that media type."}
POST_ERRORS = {"422": "The idempotency key was already used for a different request."}
STALE = {"412": "It has changed since you read it."}
PATCH_ERRORS = STALE | {"428": "`If-Match` is missing."}

# Under `campaigns/ID/`, these have a tag of their own.
SECTIONS = (
    "armory", "bestiary", "characters", "chronicle", "clock", "encounters", "invitations", "members",
    "pages", "plans", "scenes", "simulations", "webhooks",
)  # fmt: skip
# JSON Schema's `time` must have an offset, and a time on the campaign's clocks has none.
TIME_OF_DAY = r"^([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]+)?)?(Z|[+-][0-9]{2}:[0-9]{2})?$"

IDEMPOTENCY_KEY = OpenApiParameter(
    idempotency.HEADER,
    str,
    OpenApiParameter.HEADER,
    pattern=idempotency.KEY_PATTERN,
    description=(
        "A value that you make up, such as a UUID. For at least a day, the same request with the same key "
        "gets the first answer again, marked `Idempotent-Replayed: true`, and changes nothing. "
        "Errors are not remembered."
    ),
)

IF_MATCH = OpenApiParameter(
    versions.HEADER,
    str,
    OpenApiParameter.HEADER,
    required=True,
    description='The `ETag` that you read, or its `version` in quotes (`"3"`), or `*` to overwrite.',
)


IF_NONE_MATCH = OpenApiParameter(
    "If-None-Match", str, OpenApiParameter.HEADER, description="An `ETag` that you hold: a 304 if it stands."
)


def _header(description: str, kind: str = "string", *, required: bool = False) -> dict[str, Any]:
    return {"description": description, "schema": {"type": kind}} | ({"required": True} if required else {})


ETAG = {"ETag": _header("For `If-None-Match` and, if the thing has a `version`, for `If-Match`.")}
REPLAYED = {"Idempotent-Replayed": _header("`true` if this is the stored answer to an earlier request.")}
DOWNLOAD = {"Content-Disposition": _header("The file's name, if it is a download.")}
ERROR_HEADERS = {
    "401": {"WWW-Authenticate": _header("`Bearer`.", required=True)},
    "429": {"Retry-After": _header("How many seconds to wait.", "integer", required=True)},
}

_building = Lock()  # drf-spectacular keeps its work on the views, which all threads share


def build_schema() -> str:
    """As JSON, and in English whoever asks first."""
    with _building, translation.override("en"):
        schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
        return json.dumps(schema, cls=JSONEncoder, ensure_ascii=False)


schema_json = cache(build_schema)


class ApiSchema(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        return {"GET": [IF_NONE_MATCH], "POST": [IDEMPOTENCY_KEY], "PATCH": [IF_MATCH]}.get(self.method, [])

    def get_tags(self) -> list[str]:
        root, *rest = self._tokenize_path()
        return [rest[0] if root == "campaigns" and rest and rest[0] in SECTIONS else root]

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation is None:
            return None
        problem = self.resolve_serializer(ProblemSerializer, "response").ref
        responses: dict[str, Any] = {
            status: {"description": description, "content": {MEDIA_TYPE: {"schema": problem}}}
            for status, description in self._errors(operation).items()
        } | operation["responses"]
        if self.method == "GET":
            responses["304"] = {"description": "It is as it was when you got that `ETag`."}
        for status, response in responses.items():
            if headers := self._headers(status, response) | response.get("headers", {}):
                response["headers"] = headers
        return operation | {"responses": dict(sorted(responses.items()))}

    def _errors(self, operation: dict[str, Any]) -> dict[str, str]:
        if self.method == "GET":
            return ANY_REQUEST_ERRORS
        own = {"POST": POST_ERRORS, "PATCH": PATCH_ERRORS}.get(self.method, {})
        conditional = any(one["name"] == versions.HEADER for one in operation.get("parameters", ()))
        return ANY_REQUEST_ERRORS | WRITE_ERRORS | own | (STALE if conditional else {})

    def _headers(self, status: str, response: dict[str, Any]) -> dict[str, Any]:
        if not status.startswith(("2", "3")):
            return ERROR_HEADERS.get(status, {})
        is_file = any(kind != "application/json" for kind in response.get("content", ()))
        tagged = self.method in ("GET", "PATCH") or status == "201"
        return (
            (ETAG if tagged else {})
            | (REPLAYED if self.method == "POST" else {})
            | (DOWNLOAD if is_file else {})
        )

    def _map_basic_serializer(self, serializer: Any, direction: Direction) -> Any:
        shape = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        closed = direction == "request" and getattr(serializer, "refuses_unknown_fields", False)
        return shape | {"additionalProperties": False} if closed else shape

    def _map_serializer_field(self, field: Any, direction: Direction, bypass_extensions: bool = False) -> Any:
        shape = super()._map_serializer_field(field, direction, bypass_extensions)  # type: ignore[no-untyped-call]
        if isinstance(field, serializers.TimeField) and shape.pop("format", None):
            shape["pattern"] = TIME_OF_DAY
        return shape


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "accounts.api.authentication.BearerAuthentication"
    name = "token"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "Create one on your account page."}
