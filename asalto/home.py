"""The pages that span the apps: a person's campaigns, and one campaign's front page."""

from collections import defaultdict
from datetime import UTC, datetime

from django.http import HttpRequest, HttpResponse

from campaign.access import seats_of, visible_characters
from campaign.chronicle.reading import latest_news
from campaign.glance import glance
from campaign.leaves import leaf_of
from campaign.models import Member, Role
from campaign.views.pages import campaign_page, page
from combat.access import visible_encounters
from combat.running import Running, running_fights
from healing.forms.clock import SpanForm
from story.access import visible_pages
from story.unread import headings

__all__ = ["Running", "home", "overview", "running_fights"]

NEWS = 8
FIRST_PAGES = 3
PAST_FIGHTS_A_PAGE = 20
NEVER = datetime.max.replace(tzinfo=UTC)


def home(request: HttpRequest) -> HttpResponse:
    """First where the reader is awaited, the most pressing on top; then their campaigns."""
    if not request.user.is_authenticated:
        return page(request, "asalto/welcome.html", None)
    seats = [
        (seat, running_fights(seat), headings(seat)) for seat in seats_of(request.user).order_by("-created")
    ]
    awaiting = [(seat, fight) for seat, fights, _scenes in seats for fight in fights if fight.awaits_reader]
    cued = [(seat, one) for seat, _fights, scenes in seats for one in scenes if one.cued]
    awaiting.sort(key=lambda pair: pair[1].battle.round.deadline or NEVER)
    return page(request, "asalto/home.html", None, seats=seats, awaiting=awaiting, cued=cued)


@campaign_page
def overview(request: HttpRequest, reader: Member) -> HttpResponse:
    campaign = reader.campaign
    cast = defaultdict(list)
    for one in visible_characters(reader).equipped():
        cast["retired" if one.retired else "npcs" if one.npc else "party"].append(glance(reader, one))
    over = visible_encounters(reader).filter(ended=True).select_related(None).only("campaign", "name")
    alone = campaign.members.current().count() == 1
    return page(
        request,
        "asalto/campaign.html",
        reader,
        cast=dict(cast),
        has_character=any(one.mine for one in cast["party"]),
        fights=running_fights(reader),
        past_fights=leaf_of(over, PAST_FIGHTS_A_PAGE, request.GET.get("page")),
        headings=headings(reader),
        span=SpanForm(),
        news=latest_news(reader, NEWS),
        pages=visible_pages(reader).only("campaign", "title")[:FIRST_PAGES],
        alone=alone,
        invited=alone and campaign.invitations.filter(closed=None, role=Role.PLAYER).exists(),
    )
