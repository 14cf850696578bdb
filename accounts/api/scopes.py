from django.utils.translation import gettext as _
from rest_framework.request import Request

from accounts.refusals import Forbidden


def require_whole_account(request: Request) -> None:
    """For what lies outside any one campaign, such as making another."""
    if getattr(request.user, "confined_to", None):
        raise Forbidden("token_for_one_campaign", _("This token is for one campaign only."))
