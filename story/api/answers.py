from collections.abc import Sequence
from typing import Any

from django.http import Http404
from rest_framework.response import Response

from accounts.api.versions import tagged


def the_one(shown: Sequence[Any], status: int) -> Response:
    """Its ETag has the version that its body has, if any. It may have gone since it was looked up."""
    if not shown:
        raise Http404
    return tagged(shown[0], shown[0].get("version"), status)
