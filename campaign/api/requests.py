from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from rest_framework.request import Request

from accounts.api import versions


def if_match_of(what: str) -> OpenApiParameter:
    description = f"{what}. With it, an edit that someone has made since gives a 412."
    return OpenApiParameter(versions.HEADER, str, OpenApiParameter.HEADER, description=description)


OPTIONAL_IF_MATCH = if_match_of("The `ETag` that you read")


class Body(serializers.Serializer[Any]):
    """A request's body. A misspelled field is refused, where DRF would ignore it."""

    refuses_unknown_fields = True  # for the schema

    @classmethod
    def of(cls, request: Request) -> dict[str, Any]:
        body = cls(data=request.data)
        body.is_valid(raise_exception=True)
        return dict(body.validated_data)

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := sorted(set(data) - set(self.fields))):
            message = _("“%(field)s” does not belong here.")
            raise serializers.ValidationError(
                {name: [message % {"field": name}] for name in unknown}, "unknown_field"
            )
        return super().to_internal_value(data)


def each_once(name: str) -> Callable[[Any], None]:
    """Validates a list whose entries must differ in that field."""

    def validate(entries: Any) -> None:
        for value, count in Counter(one[name] for one in entries).items():
            if count > 1:
                message = _("“%(value)s” is listed more than once.") % {"value": value}
                raise serializers.ValidationError(message, "repeated")

    return validate


@contextmanager
def matching_if_asked(request: Request, current: int) -> Iterator[int | None]:
    """For a POST that edits. Without `If-Match` it gives no version, so that the last writer wins."""
    with versions.matching(request, current, required=False) as version:
        yield version if versions.HEADER in request.headers else None
