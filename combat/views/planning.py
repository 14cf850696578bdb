"""Setting a fight up, for now or for later."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaign.access import visible_scenes
from campaign.actions.guards import require_gm
from campaign.forms.base import VersionForm
from campaign.forms.bestiary import MusterForm, SinceForm
from campaign.glance import glance
from campaign.models import Character, Member, Scene
from campaign.views.pages import all_valid, campaign_page, page, posted, refusal_as_message, refusal_on
from combat.actions import planning
from combat.actions.mustering import start_lineup
from combat.forms.fights import StartForm, WhereForm
from combat.forms.tempo import TempoForm
from combat.models import Plan
from combat.plans import Lineup, Setup, absences, cast_of, cast_of_each, places_of, unreserved, unveiled_by
from combat.tempo import Tempo
from rulesets.core.documents import Key


@campaign_page
def plans(request: HttpRequest, gm: Member) -> HttpResponse:
    rows = require_gm(gm).campaign.plans.select_related("scene")
    cast = cast_of_each(gm.campaign, rows)
    return page(request, "combat/plans.html", gm, cards=[_card(plan, cast) for plan in rows])


def _card(plan: Plan, cast: dict[str, Character]) -> dict[str, Any]:
    unveiled = unveiled_by(plan)
    sides: dict[str, list[tuple[Character, bool]]] = {}
    for place in places_of(plan):
        if one := cast.get(place.key):
            sides.setdefault(place.side, []).append((one, one.hidden and one.key not in unveiled))
    return {"plan": plan, "sides": list(sides.items()), "absent": list(absences(plan, cast).items())}


@campaign_page
def prepare(request: HttpRequest, gm: Member, plan_id: UUID | None = None) -> HttpResponse:
    """It lists those who are in a fight too: they may be free by then."""
    campaign = require_gm(gm).campaign
    plan = get_object_or_404(campaign.plans, pk=plan_id) if plan_id else None
    in_play = campaign.characters.filter(retired=False, deleted=None).equipped()
    return set_up(request, gm, [one for one in in_play if not glance(gm, one).dead], plan, later=True)


def set_up(
    request: HttpRequest,
    gm: Member,
    available: Sequence[Character],
    plan: Plan | None = None,
    *,
    later: bool = False,
) -> HttpResponse:
    campaign, data = gm.campaign, posted(request)
    setup = Setup.load(plan.setup) if plan else Setup()
    available = unreserved(campaign, available, but=plan)
    asked = str(plan.scene_id) if plan else request.GET.get("scene")
    scene = next((one for one in visible_scenes(gm) if str(one.pk) == asked), None)
    benched = _benched(gm, available, scene)
    form = StartForm(campaign.ruleset, available, benched, data, plan)
    if scene and not plan:
        form.initial["name"] = scene.title
    where, muster, seen = (
        WhereForm(gm, data, scene),
        MusterForm(gm, data),
        VersionForm(data if plan else None),
    )
    timed = "deadline_hours" in request.POST
    tempo = TempoForm(campaign, setup.tempo or Tempo.usual_in(campaign), data if timed else None)
    tempo.initial["time_zone"] = setup.time_zone or campaign.time_zone
    if all_valid(form, where, muster, *[tempo] if timed else [], *[seen] if plan else []):
        lineup = Lineup(
            name=form.cleaned_data["name"],
            places=form.places,
            spot=form.spot,
            muster=muster.muster(),
            surprised=form.surprised,
            spot_surprised=form.spot_surprised,
            lurking=form.lurking,
            scene=where.cleaned_data["scene"],
            seal_by_hand=form.cleaned_data["seal_by_hand"],
            tempo=tempo.tempo() if timed else None,
            time_zone=tempo.cleaned_data["time_zone"] if timed else None,
        )
        with refusal_on(form):
            if not (later or "later" in request.POST):
                return redirect(start_lineup(gm, lineup))
            planning.save_plan(gm, lineup, plan, **seen.cleaned_data if plan else {})
            return redirect("plans", campaign.pk)
    listed, absent = {one.key for one in available}, absences(plan, cast_of(plan)) if plan else {}
    context = {
        "plan": plan,
        "later": later,
        "lost": [reason for key, reason in absent.items() if key not in listed],
        "busy": campaign.characters.filter(npc=False).exclude(fighting_since=None).exists(),
        "no_party": not campaign.characters.filter(npc=False, deleted=None).exists(),
        "no_foes": not plan and not any(one.npc and one.key not in benched for one in available),
    }
    forms = {"form": form, "where": where, "tempo": tempo, "muster": muster, "seen": seen}
    return page(request, "combat/start.html", gm, **forms, **context)


def _benched(gm: Member, available: Sequence[Character], scene: Scene | None) -> set[Key]:
    # Most NPCs that have fought before are a past scene's.
    veterans = gm.campaign.characters.filter(npc=True).exclude(encounters=None)
    benched = set(veterans.values_list("key", flat=True))
    benched |= {one.key for one in available if glance(gm, one).down}
    if scene:
        benched |= {one.key for one in available if not one.npc} - {one.key for one in scene.cast.all()}
    return benched


@require_POST
@campaign_page
def start(request: HttpRequest, gm: Member, plan_id: UUID) -> HttpResponse:
    require_gm(gm)
    with refusal_as_message(request):
        return redirect(planning.start_plan(gm, plan_id, without=request.POST.getlist("without")))
    # After a second tap the plan is gone, and its fight is on the campaign's page.
    return redirect("plans" if gm.campaign.plans.filter(pk=plan_id) else "campaign", gm.campaign_id)


@require_POST
@campaign_page
def duplicate(request: HttpRequest, gm: Member, plan_id: UUID) -> HttpResponse:
    require_gm(gm)
    form = SinceForm(request.POST)
    with refusal_as_message(request):
        planning.duplicate_plan(gm, plan_id, since=form.cleaned_data["since"] if form.is_valid() else None)
    return redirect("plans", gm.campaign_id)


@require_POST
@campaign_page
def delete(request: HttpRequest, gm: Member, plan_id: UUID) -> HttpResponse:
    require_gm(gm)
    with refusal_as_message(request):
        planning.delete_plan(gm, plan_id)
    return redirect("plans", gm.campaign_id)
