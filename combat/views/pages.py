from collections.abc import Callable
from functools import wraps
from typing import Concatenate
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from accounts.resending import View, signed_in
from campaign.models import Member
from campaign.views.pages import P
from combat.access import encounter_for
from combat.models import Encounter


def fight_page(view: Callable[Concatenate[HttpRequest, Member, Encounter, P], HttpResponse]) -> View:
    @wraps(view)
    def find(request: HttpRequest, encounter_id: UUID, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        return view(request, *encounter_for(request.user, encounter_id), *args, **kwargs)

    return signed_in(find)
