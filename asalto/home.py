"""The pages that span the apps: a person's campaigns, and one campaign's front page."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime

from django.http import HttpRequest, HttpResponse

from campaign.access import seats_of, visible_characters
from campaign.chronicle.reading import latest_news
from campaign.glance import glance
from campaign.models import Character, Member
from campaign.views.pages import campaign_page, page
from combat.battle import Battle
from healing.forms.clock import SpanForm

NEWS = 8
NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Running:
    battle: Battle
    awaited: list[Character]
    awaits_reader: bool


def running_fights(reader: Member) -> list[Running]:
    fights = []
    for encounter in reader.campaign.encounters.filter(ended=False):
        battle = Battle.load(encounter)
        mine = any(one.player == reader for one in battle.called_for()) or (
            reader.is_gm and battle.awaits_gm()
        )
        fights.append(Running(battle, battle.awaited(), mine))
    return fights


def home(request: HttpRequest) -> HttpResponse:
    """First where the reader is awaited, the most pressing on top; then their campaigns."""
    if not request.user.is_authenticated:
        return page(request, "asalto/welcome.html", None)
    seats = [(seat, running_fights(seat)) for seat in seats_of(request.user).order_by("-created")]
    awaiting = [(seat, fight) for seat, fights in seats for fight in fights if fight.awaits_reader]
    awaiting.sort(key=lambda pair: pair[1].battle.round.deadline or NEVER)
    return page(request, "asalto/home.html", None, seats=seats, awaiting=awaiting)


@campaign_page
def overview(request: HttpRequest, reader: Member) -> HttpResponse:
    campaign = reader.campaign
    cast = defaultdict(list)
    for one in visible_characters(reader).equipped():
        cast["retired" if one.retired else "npcs" if one.npc else "party"].append(glance(reader, one))
    return page(
        request,
        "asalto/campaign.html",
        reader,
        cast=dict(cast),
        has_character=any(one.mine for one in cast["party"]),
        fights=running_fights(reader),
        past_fights=campaign.encounters.filter(ended=True),
        span=SpanForm(),
        news=latest_news(reader, NEWS),
        alone=campaign.members.filter(removed=None).count() == 1,
    )
