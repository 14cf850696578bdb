"""The fight page, and its earlier rounds."""

from functools import partial
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string

from campaign.access import narrator_for, plays
from campaign.models import Member
from campaign.views.pages import page
from combat.appeals import open_appeals
from combat.battle import Battle
from combat.history import LISTED_ROUNDS, played_rounds
from combat.line import battle_line
from combat.log import round_log
from combat.models import PLAYED, Encounter, Round
from combat.roster import provisional, roster
from combat.telling import on_its_page
from combat.tempo import A_DAY, Tempo
from combat.views.declaring import order_form
from combat.views.pages import fight_page
from combat.views.shelf import CSRF_BLANK, Rendering, shelved
from rulesets.core.events import load_events
from story.unread import read_elsewhere

ROUNDS_A_PAGE = 50


@fight_page
def fight(request: HttpRequest, reader: Member, encounter: Encounter) -> HttpResponse:
    field = shelved(request, reader, encounter, partial(_render_field, reader, encounter))
    return page(request, "combat/fight.html", reader, encounter=encounter, field=field)


def _render_field(reader: Member, encounter: Encounter) -> Rendering:
    """All of the page that is about the fight. A reader who is shown it again has read it already."""
    battle, narrator = Battle.load(encounter), narrator_for(reader)
    sides = roster(battle, reader)
    own = [one for side in sides for one in side.fighters if plays(reader, one.glance.character)]
    visible_orders = battle.visible_orders(reader)
    latest, deadline = encounter.last_resolved("characters", "conditions", "dice"), battle.round.deadline
    others = _outlines(encounter).exclude(pk__in=[latest.pk] if latest else [])
    earlier = list(others[: LISTED_ROUNDS + 1])
    read_elsewhere(reader, encounter.scene, on_its_page(encounter, latest))
    context = dict(  # noqa: C408
        csrf_token=CSRF_BLANK,
        reader=reader,
        campaign=reader.campaign,
        encounter=encounter,
        battle=battle,
        sides=sides,
        line=battle_line(sides) if battle.running else None,
        spatial=any(one.place.at for side in sides for one in side.fighters),
        unruled=[order.character for order in battle.unruled() if order.character.key in visible_orders],
        decided=battle.one_side_left(battle.state_seen_by(reader)),
        closes_at=battle.closes_at(),
        a_day_more=deadline and Tempo.of(encounter).after(deadline, A_DAY, reader.campaign.zone),
        awaited=battle.awaited(),
        own=[
            (one, order_form(battle, reader, one.glance.character), provisional(one.order, narrator))
            for one in own
            if battle.running
        ],
        to_declare=any(one.player == reader for one in battle.called_for()),
        opening=round_log(battle.round, narrator).opening if battle.running else [],
        latest=round_log(latest, narrator) if latest else None,
        appeals=open_appeals(latest, reader, narrator) if latest and battle.running else [],
        earlier=earlier[:LISTED_ROUNDS],
        more_rounds=len(earlier) > LISTED_ROUNDS,
        closing=narrator.lines(load_events(encounter.closing)) if encounter.closing else [],
    )
    turns = [moment for one in battle.fighters.values() if (moment := battle.turn_opens(one))]
    return Rendering(render_to_string("combat/field.html", context), turns)


def _outlines(encounter: Encounter) -> QuerySet[Round]:
    return played_rounds(encounter.rounds.only("encounter", "number", "status"))


@fight_page
def rounds(request: HttpRequest, reader: Member, encounter: Encounter) -> HttpResponse:
    leaf = Paginator(_outlines(encounter), ROUNDS_A_PAGE).get_page(request.GET.get("page"))
    return page(request, "combat/rounds.html", reader, encounter=encounter, leaf=leaf)


@fight_page
def past_round(request: HttpRequest, reader: Member, encounter: Encounter, round_id: UUID) -> HttpResponse:
    log = round_log(get_object_or_404(encounter.rounds, pk=round_id, status__in=PLAYED), narrator_for(reader))
    template = "combat/log.html" if request.htmx else "combat/round.html"  # type: ignore[attr-defined]
    return page(request, template, reader, encounter=encounter, log=log)
