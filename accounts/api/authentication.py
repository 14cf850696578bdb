"""The one door of the API. A token's limits are kept here, where no view can leave them out."""

from typing import Any

from django.utils.translation import gettext as _
from knox.auth import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from accounts.limiting.addresses import client_address
from accounts.limiting.costs import costs_of
from accounts.limiting.rates import spend
from accounts.refusals import Forbidden
from accounts.tokens import find_token, grant_of, note_use


class BearerAuthentication(TokenAuthentication):  # type: ignore[misc]
    def authenticate(self, request: Request) -> Any:
        try:
            found = super().authenticate(request)
        except AuthenticationFailed:
            # Only after the token has failed, so that a good one gets past a neighbor's bad ones.
            spend("bad_tokens", client_address(request))
            raise
        if found is None:
            return None
        user, token = found
        grant = grant_of(token)
        user.confined_to = grant.confined_to
        for limit in ("api", *costs_of(request)):
            spend(limit, user.pk)
        note_use(grant)
        if grant.read_only and request.method not in SAFE_METHODS:
            raise Forbidden("read_only_token", _("This token can only read."))
        return user, token

    def authenticate_credentials(self, token: bytes) -> Any:
        # Bytes that are not UTF-8 could not be decoded.
        stored = find_token(token.decode()) if token.isalnum() else None
        if stored is None:
            raise AuthenticationFailed(_("Invalid token."))
        return self.validate_user(stored)
