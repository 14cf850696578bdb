"""For the two lists that are also paged by number."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.api.paging import PageQuery


class NumberedQuery(PageQuery):
    page = serializers.IntegerField(required=False, min_value=1, help_text="From 1, in place of `cursor`.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "page" in attrs and "cursor" in attrs:
            raise serializers.ValidationError({"page": _("Send a page or a cursor, not both.")})
        return attrs


class Onward(serializers.Serializer[Any]):
    cursor = serializers.CharField(
        required=False, allow_null=True, help_text="Send it to get what follows. Left out with `page`."
    )
    next = serializers.CharField(
        required=False, allow_null=True, help_text="The next page's address, if any. Left out with `page`."
    )
