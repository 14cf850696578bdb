from collections.abc import Callable
from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign.models import Character, Member
from campaign.views.pages import campaign_page, character_page, page, refusal_as_message
from healing.actions import care
from healing.forms.care import CareForm
from healing.infirmary import beds, party_travel
from healing.ward import Ward, party_in_fights


@campaign_page
def infirmary(request: HttpRequest, reader: Member) -> HttpResponse:
    ward = Ward.load(reader)
    found = beds(ward)
    travel = party_travel(ward, found)
    fighting = party_in_fights(reader.campaign)
    return page(request, "healing/infirmary.html", reader, beds=found, travel=travel, fighting=fighting)


@require_POST
@character_page
def attend(
    request: HttpRequest, reader: Member, patient: Character, action: Callable[[Member, UUID, UUID], None]
) -> HttpResponse:
    form = CareForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    with refusal_as_message(request):
        action(reader, form.cleaned_data["doctor"], patient.pk)
    return _back(patient)


@require_POST
@character_page
def relief(request: HttpRequest, reader: Member, patient: Character) -> HttpResponse:
    """A player asks, and the GM answers."""
    with refusal_as_message(request):
        if reader.is_gm:
            care.answer_plea(reader, patient.pk, granted="grant" in request.POST)
        else:
            care.plead(reader, patient.pk)
    return _back(patient)


def _back(patient: Character) -> HttpResponse:
    return redirect(f"{reverse('infirmary', args=[patient.campaign_id])}#bed-{patient.pk}")
