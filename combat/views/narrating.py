"""The GM's review of the open round, and the narration of any."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from campaign.access import narrator_for
from campaign.actions.guards import require_gm
from campaign.models import Member
from campaign.views.pages import page, posted, refusal_on
from combat.actions import narrating
from combat.actions.guards import running_battle
from combat.battle import Battle
from combat.forms.last_word import NarrationForm
from combat.log import round_log
from combat.models import PLAYED, Encounter, Status
from combat.views.pages import fight_page


@fight_page
def review(request: HttpRequest, gm: Member, encounter: Encounter) -> HttpResponse:
    """What was typed stays with the round that it was typed for, however the fight has moved on."""
    require_gm(gm)
    form = NarrationForm(posted(request))
    if form.is_valid():
        typed = dict(form.cleaned_data)
        number, seen = typed.pop("round"), typed.pop("seen")
        with refusal_on(form):
            if "publish" in request.POST:
                narrating.publish(gm, encounter, number, seen=seen, **typed)
                return redirect(encounter)
            narrating.narrate(gm, encounter, number, **typed)
            messages.success(request, _("The narration is saved."))
            still_open = encounter.rounds.filter(number=number, status=Status.OPEN).exists()
            return redirect("review" if still_open else "fight", encounter.pk)
    battle = Battle.load(encounter) if form.is_bound else running_battle(gm, encounter)
    number = form.cleaned_data.get("round", battle.round.number) if form.is_bound else battle.round.number
    is_open = battle.running and number == battle.round.number
    return page(
        request,
        "combat/review.html",
        gm,
        battle=battle,
        is_open=is_open,
        review=narrating.review(gm, encounter) if is_open and battle.round.in_review else None,
        **_narration_box(encounter, number, form),
    )


@fight_page
def narration(request: HttpRequest, gm: Member, encounter: Encounter, round_id: UUID) -> HttpResponse:
    require_gm(gm)
    round_ = get_object_or_404(encounter.rounds, pk=round_id, status__in=PLAYED)
    form = NarrationForm(posted(request))
    if form.is_valid():
        typed = form.cleaned_data
        with refusal_on(form):
            narrating.narrate(gm, encounter, round_.number, typed["text"], replaces=typed["replaces"])
            latest = round_.status == Status.UNDONE or round_ == encounter.last_resolved()
            return redirect(encounter if latest else round_)
    log = round_log(round_, narrator_for(gm))
    return page(
        request, "combat/narration.html", gm, log=log, **_narration_box(encounter, round_.number, form)
    )


def _narration_box(encounter: Encounter, number: int, form: NarrationForm) -> dict[str, Any]:
    """A narration that changed under the GM shows beside theirs, and the next save overwrites it."""
    round_ = narrating.round_to_narrate(encounter, number)
    form.initial["text"] = saved = round_.narration if round_ else ""
    version = narrating.version_of(saved)
    overtaken = form.is_bound and form.cleaned_data.get("replaces") != version
    return {
        "encounter": encounter,
        "number": number,
        "form": form,
        "replaces": version,
        "saved_meanwhile": saved if overtaken else "",
    }
