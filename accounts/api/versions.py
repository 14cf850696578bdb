"""`ETag` and `If-Match`, so that two editors cannot overwrite each other.

An editable thing's tag is `"VERSION.DIGEST"`. `If-None-Match` compares all of it, and `If-Match` the version
alone: a round that wounds a character changes the answer, and must not spoil an edit of its sheet.
"""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any

from django.utils.http import parse_etags
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.encoders import JSONEncoder

from accounts.refusals import Conflict, Refusal

HEADER = "If-Match"
EDITED_MEANWHILE = "edited_meanwhile"
_VERSION = re.compile(r'(?:W/)?"([0-9]{1,10})(?:\.[0-9a-f]+)?"')  # compression makes a tag weak


class Stale(Refusal):
    status = HTTPStatus.PRECONDITION_FAILED


class Unconditional(Refusal):
    status = HTTPStatus.PRECONDITION_REQUIRED


def tagged(data: Any, version: int | None, status: int = HTTPStatus.OK) -> Response:
    """`version` is None for a reader who cannot edit it, since it would count edits that they cannot see."""
    # Not of the rendered body: an idempotency key stores the headers before there is one.
    digest = hashlib.sha256(json.dumps(data, cls=JSONEncoder).encode()).hexdigest()[:16]
    return Response(
        data, status, headers={"ETag": f'"{digest}"' if version is None else f'"{version}.{digest}"'}
    )


@contextmanager
def matching(request: Request, current: int, *, required: bool = True) -> Iterator[int]:
    """Gives the version for the action to check again, under its lock. Check who may edit before this."""
    if HEADER not in request.headers and required:
        message = _("Send the ETag that you read as If-Match, or * to overwrite whatever is there.")
        raise Unconditional("if_match_required", message, field=HEADER)
    tags = parse_etags(request.headers.get(HEADER, "*"))
    named = {int(found[1]) for tag in tags if (found := _VERSION.fullmatch(tag))}
    if tags != ["*"] and current not in named:
        raise _stale()
    try:
        yield current
    except Conflict as refusal:
        if refusal.code == EDITED_MEANWHILE and HEADER in request.headers:
            raise _stale() from refusal
        raise


def _stale() -> Stale:
    message = _("This has changed since you read it, so nothing was saved. Read it again for its new ETag.")
    return Stale(EDITED_MEANWHILE, message, field=HEADER)
