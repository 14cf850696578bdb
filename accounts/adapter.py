import logging
from functools import partial
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse

from accounts.limiting.addresses import client_address
from accounts.mailing import send_later
from accounts.signing_up import may_sign_up

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return may_sign_up(request)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        send_later(partial(super().send_mail, template_prefix, email, context))

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        try:
            super().pre_authenticate(request, **credentials)
        except ValidationError:
            _log_refusal(request, "too_many_attempts")
            raise

    def authentication_failed(self, request: HttpRequest, **credentials: Any) -> None:
        _log_refusal(request, "wrong_credentials")

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_client_ip(self, request: HttpRequest) -> str:
        return client_address(request)


def _log_refusal(request: HttpRequest, reason: str) -> None:
    """Without the name that was typed, which is sometimes a password."""
    logger.info("Sign-in refused", extra={"fields": {"reason": reason, "address": client_address(request)}})
