"""Lets a client retry a POST whose answer it never got, without the write happening twice."""

import hashlib
import json
import re
from collections.abc import Callable
from datetime import timedelta
from http import HTTPStatus
from typing import Any, TypeVar, cast

from django.db import transaction
from django.http import HttpRequest, HttpResponseBase, QueryDict
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.status import is_success

from accounts.api.replaying import replay, store
from accounts.models import StoredAnswer, User
from accounts.refusals import Invalid, Refusal

AnswerT = TypeVar("AnswerT", bound=HttpResponseBase)

HEADER = "Idempotency-Key"
KEY_PATTERN = "^[ -~]{1,255}$"
KEPT_FOR = timedelta(days=1)


class KeyReused(Refusal):
    status = HTTPStatus.UNPROCESSABLE_ENTITY


def once(request: Request, write: Callable[[], AnswerT]) -> AnswerT:
    """Calls `write`, unless this user has already made this request with this key."""
    key = request.headers.get(HEADER)
    if key is None:
        return write()
    if not re.fullmatch(KEY_PATTERN, key):
        message = _("An idempotency key is 1 to 255 printable ASCII characters.")
        raise Invalid("bad_idempotency_key", message, field=HEADER)
    sent = dict(request.data.lists()) if isinstance(request.data, QueryDict) else request.data
    user, fingerprint = cast(User, request.user), fingerprint_of(request, sent)
    with transaction.atomic():
        # A twin request waits here, on the unique index, until this one commits or rolls back.
        answer, is_new = StoredAnswer.objects.get_or_create(
            user=user, key=key, defaults={"fingerprint": fingerprint, "confined_to": user.confined_to}
        )
        if not is_new:
            _require_same_request(answer, user, fingerprint)
            return cast(AnswerT, replay(answer, user))
        response = write()
        if is_success(response.status_code):
            store(answer, request, response)
        else:
            transaction.set_rollback(True)
        return response


def _require_same_request(answer: StoredAnswer, user: User, fingerprint: str) -> None:
    """To a token for one campaign, whatever was asked with a wider or another one is a different request."""
    if answer.fingerprint != fingerprint or user.confined_to not in (None, answer.confined_to):
        message = _("This idempotency key was already used for a different request.")
        raise KeyReused("idempotency_key_reused", message, field=HEADER)


def fingerprint_of(request: HttpRequest, sent: object) -> str:
    def digest(upload: Any) -> str:
        upload.seek(0)
        contents = hashlib.file_digest(upload, "sha256")
        upload.seek(0)
        return contents.hexdigest()

    asked = json.dumps([request.method, request.get_full_path(), sent], sort_keys=True, default=digest)
    return hashlib.sha256(asked.encode()).hexdigest()
