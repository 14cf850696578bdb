from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.actions.guards import require_gm
from campaign.forms.base import OptionalVersionForm
from campaign.models import Member
from campaign.views.pages import page, refusal_on
from combat.actions import deadlines
from combat.actions.guards import running_battle
from combat.forms.tempo import DeadlineForm, TempoForm
from combat.models import Encounter
from combat.tempo import Tempo, tempo_version
from combat.views.pages import fight_page


@fight_page
def tempo(request: HttpRequest, gm: Member, encounter: Encounter) -> HttpResponse:
    """One page with two forms: the open round's deadline, and the tempo of all."""
    battle, data = running_battle(require_gm(gm), encounter), request.POST
    moving = DeadlineForm(gm.zone, battle.round.deadline, data if "deadline" in data else None)
    form = TempoForm(gm.campaign, Tempo.of(encounter), data if "deadline_hours" in data else None)
    seen = OptionalVersionForm(data)
    if moving.is_valid():
        with refusal_on(moving):
            deadlines.move_deadline(
                gm, encounter, moving.cleaned_data["round"], moving.cleaned_data["deadline"]
            )
            return redirect(encounter)
    if form.is_valid():
        with refusal_on(form):
            zone = form.cleaned_data["time_zone"]
            deadlines.set_tempo(gm, encounter, form.tempo(), time_zone=zone, version=seen.number())
            return redirect(encounter)
    return page(
        request,
        "combat/tempo.html",
        gm,
        encounter=encounter,
        battle=battle,
        moving=moving,
        form=form,
        seen=seen,
        version=tempo_version(encounter),
    )
