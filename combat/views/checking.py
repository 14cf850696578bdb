"""A finished fight's dice, for its readers to check."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaign.models import Member
from campaign.views.pages import page
from combat.models import Encounter
from combat.rolls import proof, stages
from combat.views.pages import fight_page


@fight_page
def check_dice(request: HttpRequest, reader: Member, encounter: Encounter) -> HttpResponse:
    found = stages(reader, encounter) if encounter.ended else []
    return page(
        request,
        "combat/dice.html",
        reader,
        encounter=encounter,
        stages=found,
        count=sum(len(roll.dice) for stage in found for roll in stage.rolls),
        filename=_filename(encounter),
    )


@fight_page
def download_dice(request: HttpRequest, reader: Member, encounter: Encounter) -> HttpResponse:
    if not encounter.ended:
        too_soon = page(request, "combat/dice.html", reader, encounter=encounter)
        too_soon.status_code = 409
        return too_soon
    return HttpResponse(
        proof(reader, encounter).model_dump_json(indent=1),
        content_type="application/json",
        headers={"Content-Disposition": content_disposition_header(True, _filename(encounter))},
    )


def _filename(encounter: Encounter) -> str:
    return f"{slugify(f'dice {encounter.name}')}.json"
