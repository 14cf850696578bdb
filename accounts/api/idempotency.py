"""Lets a client retry a POST whose answer it never got, without the write happening twice."""

import hashlib
import json
import re
from collections.abc import Callable
from datetime import timedelta
from http import HTTPStatus

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.status import is_success
from rest_framework.utils.encoders import JSONEncoder

from accounts.models import StoredAnswer
from accounts.refusals import Invalid, Refusal

HEADER = "Idempotency-Key"
KEY_PATTERN = "^[ -~]{1,255}$"
KEPT_FOR = timedelta(days=1)


class KeyReused(Refusal):
    status = HTTPStatus.UNPROCESSABLE_ENTITY


def once(request: Request, write: Callable[[], Response]) -> Response:
    """Calls `write`, unless this user has already made this request with this key."""
    key = request.headers.get(HEADER)
    if key is None:
        return write()
    if not re.fullmatch(KEY_PATTERN, key):
        message = _("An idempotency key is 1 to 255 printable ASCII characters.")
        raise Invalid("bad_idempotency_key", message, field=HEADER)
    fingerprint = _fingerprint(request)
    with transaction.atomic():
        # A twin request waits here, on the unique index, until this one commits or rolls back.
        answer, is_new = StoredAnswer.objects.get_or_create(
            user=request.user, key=key, defaults={"fingerprint": fingerprint}
        )
        if not is_new:
            return _replay(answer, fingerprint)
        response = write()
        if is_success(response.status_code):
            _store(answer, response)
        else:
            transaction.set_rollback(True)
        return response


def _fingerprint(request: Request) -> str:
    asked = [request.method, request.get_full_path(), request.data]
    return hashlib.sha256(json.dumps(asked, sort_keys=True, default=_digest).encode()).hexdigest()


def _digest(upload: UploadedFile) -> str:
    digest = hashlib.sha256()
    for chunk in upload.chunks():
        digest.update(chunk)
    upload.seek(0)
    return digest.hexdigest()


def _store(answer: StoredAnswer, response: Response) -> None:
    answer.status = response.status_code
    answer.headers = {name: value for name, value in response.items() if name != "Content-Type"}
    answer.body = json.dumps(response.data, cls=JSONEncoder)
    answer.save()


def _replay(answer: StoredAnswer, fingerprint: str) -> Response:
    if answer.fingerprint != fingerprint:
        message = _("This idempotency key was already used for a different request.")
        raise KeyReused("idempotency_key_reused", message, field=HEADER)
    headers = {**answer.headers, "Idempotent-Replayed": "true"}
    return Response(json.loads(answer.body), status=answer.status, headers=headers)
