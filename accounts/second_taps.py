"""Makes a form that is sent twice count once, with no script and nothing asked of its view.

Django masks the CSRF token anew for each page, so the same token and fields mean the same form again.
"""

import json
import logging
import time
from datetime import timedelta
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.db import Error
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.shortcuts import render
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from accounts.api.idempotency import fingerprint_of
from accounts.api.problems import is_api
from accounts.models import StoredAnswer
from accounts.resending import TOKEN_FIELD, unsent_form

LONGEST_WAIT = timedelta(seconds=20)  # for the first one to end
LOOK_EVERY = 0.05  # seconds
CLAIM = "asalto.form_claim"
PREFIX = "form\t"  # no Idempotency-Key can hold a tab

logger = logging.getLogger(__name__)


class SecondTapMiddleware(MiddlewareMixin):
    """The claim is committed before the view runs, since a view may be too slow for a transaction."""

    def process_view(self, request: HttpRequest, *_view: Any) -> HttpResponse | None:
        if not _is_from_a_page(request):
            return None
        fingerprint = fingerprint_of(request, [dict(request.POST.lists()), dict(request.FILES.lists())])
        while True:
            claim, is_new = StoredAnswer.objects.get_or_create(
                user=request.user, key=PREFIX + fingerprint, defaults={"fingerprint": fingerprint}
            )
            if is_new:
                request.META[CLAIM] = claim.pk
                return None
            if claim.headers and _is_superseded(claim):
                claim.delete()
                continue
            if claim.headers:
                return _repeat(request, claim)
            if claim.status or timezone.now() - claim.created > LONGEST_WAIT:
                return _ask(request)
            time.sleep(LOOK_EVERY)

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if CLAIM in request.META:
            try:
                _settle(request, response)
            except Error as error:  # the answer still stands, and a second tap is asked about
                logger.warning("Could not note how a form ended: %s", error)
        return response


def note_second_tap(request: HttpRequest, url: str, message: str) -> None:
    """For a view that writes and does not redirect: where a second tap leads, and what it is told."""
    if CLAIM in request.META:
        _remember(request.META.pop(CLAIM), url, [(messages.WARNING, message)])


def _is_from_a_page(request: HttpRequest) -> bool:
    """Scripts ask for previews, which change nothing, by htmx or with the cookie's own, unmasked token."""
    return (
        request.method == "POST"
        and not is_api(request)
        and "HX-Request" not in request.headers
        and len(request.POST.get(TOKEN_FIELD, "")) == CSRF_TOKEN_LENGTH
        and request.user.is_authenticated
    )


def _is_superseded(claim: StoredAnswer) -> bool:
    """Whoever sends another form and then goes back to this one means it, as with a change of mind."""
    later = StoredAnswer.objects.filter(user=claim.user_id, pk__gt=claim.pk, status=HTTPStatus.FOUND)
    return later.filter(key__startswith=PREFIX).exists()


def _settle(request: HttpRequest, response: HttpResponseBase) -> None:
    claim, status = StoredAnswer.objects.filter(pk=request.META[CLAIM]), response.status_code
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        claim.update(status=status)
        return
    # One that sets a cookie must run again, since the browser has dropped the first answer.
    if isinstance(response, HttpResponseRedirect) and not response.cookies:
        said = _peek_at_messages(request)
        if all(level != messages.ERROR for level, _text in said):
            _remember(request.META[CLAIM], response.url, said)
            return
    claim.delete()  # refused, or only shown


def _remember(claim_id: int, url: str, said: list[tuple[int, str]]) -> None:
    claim = StoredAnswer.objects.filter(pk=claim_id)
    claim.update(status=HTTPStatus.FOUND, headers={"Location": url}, body=json.dumps(said))


def _peek_at_messages(request: HttpRequest) -> list[tuple[int, str]]:
    storage: Any = messages.get_messages(request)
    said = [(one.level, str(one)) for one in storage]
    storage.used = False
    return said


def _repeat(request: HttpRequest, claim: StoredAnswer) -> HttpResponse:
    waiting = _peek_at_messages(request)
    for level, text in json.loads(claim.body):
        if (level, text) not in waiting:
            messages.add_message(request, level, text)
    messages.info(request, _("That was sent twice, and it counted once."))
    return HttpResponseRedirect(claim.headers["Location"])


def _ask(request: HttpRequest) -> HttpResponse:
    """The first one was cut short, before its write or after it. Only its sender can tell which."""
    context = unsent_form(request, same_token=False)
    return render(request, "accounts/unsure.html", context, status=HTTPStatus.CONFLICT)
