from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request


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
