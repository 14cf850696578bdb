import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core.exceptions import ImmediateHttpResponse
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.limiting.addresses import client_address

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as error:  # SMTP's own errors are among these
            logger.error("The mail server did not take a message: %s", error)
            messages.error(
                self.request,
                _("The email could not be sent. Try again later, or tell whoever runs the site."),
            )
            raise ImmediateHttpResponse(redirect(self.request.get_full_path())) from error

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
