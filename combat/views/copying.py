"""A round as BBCode and Markdown."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.models import Member
from campaign.views.pages import page
from combat.forum.bbcode import as_bbcode
from combat.forum.markdown import as_markdown
from combat.forum.post import post_of
from combat.models import PLAYED, Encounter
from combat.views.pages import fight_page


@fight_page
def copy_round(request: HttpRequest, reader: Member, encounter: Encounter, round_id: UUID) -> HttpResponse:
    round_ = get_object_or_404(encounter.rounds, pk=round_id, status__in=PLAYED)
    arithmetic = request.GET.get("arithmetic") == "true"
    secrets = reader.is_gm and request.GET.get("secrets") == "true"
    url = request.build_absolute_uri(round_.get_absolute_url())
    post = post_of(round_, reader, url, arithmetic=arithmetic, secrets=secrets)
    return page(
        request,
        "combat/copy.html",
        reader,
        encounter=encounter,
        round=round_,
        texts={"BBCode": as_bbcode(post), "Markdown": as_markdown(post)},
        arithmetic=arithmetic,
        secrets=secrets,
    )
