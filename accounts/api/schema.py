"""What every operation in the OpenAPI schema has in common."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter

from accounts.api import idempotency, versions
from accounts.api.problems import MEDIA_TYPE, ProblemSerializer

ANY_REQUEST_ERRORS = {
    "400": "The request is malformed, or a value in it is wrong.",
    "401": "The token is missing, wrong or revoked.",
    "403": "This is for someone else to do.",
    "404": "It does not exist, or you may not see it.",
    "default": "Any other failure.",
}
WRITE_ERRORS = {
    "409": "The request would have been right at another moment.",
    "413": "The body is too large.",
    "415": "The body is not `application/json`.",
}
POST_ERRORS = {"422": "The idempotency key was already used for a different request."}
PATCH_ERRORS = {"412": "It has changed since you read it.", "428": "`If-Match` is missing."}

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


class ApiSchema(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        return {"POST": [IDEMPOTENCY_KEY], "PATCH": [IF_MATCH]}.get(self.method, [])

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation is None:
            return None
        problem = self.resolve_serializer(ProblemSerializer, "response").ref
        responses = {
            status: {"description": description, "content": {MEDIA_TYPE: {"schema": problem}}}
            for status, description in self._errors().items()
        } | operation["responses"]
        return operation | {"responses": dict(sorted(responses.items()))}

    def _errors(self) -> dict[str, str]:
        if self.method == "GET":
            return ANY_REQUEST_ERRORS
        own = {"POST": POST_ERRORS, "PATCH": PATCH_ERRORS}.get(self.method, {})
        return ANY_REQUEST_ERRORS | WRITE_ERRORS | own


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "accounts.api.authentication.BearerAuthentication"
    name = "token"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "Create one on your account page."}
