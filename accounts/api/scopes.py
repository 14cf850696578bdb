from django.utils.translation import gettext as _
from rest_framework.request import Request

from accounts.refusals import Forbidden
from accounts.tokens import grant_of


def require_whole_account(request: Request) -> None:
    """For what lies outside any one campaign, such as making another."""
    if getattr(request.user, "confined_to", None):
        raise Forbidden("token_for_one_campaign", _("This token is for one campaign only."))


def require_writing_token(request: Request) -> None:
    """For a GET whose answer would let its holder write, such as a link that gives a seat."""
    if grant_of(request.auth).read_only:
        message = _("This would give more than reading, so it needs a token that can write.")
        raise Forbidden("read_only_token", message)
