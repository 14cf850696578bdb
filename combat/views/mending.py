"""Mending a mistake: going back and replaying, or correcting a value now."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from campaign.access import narrator_for, visible_characters
from campaign.actions.guards import require_gm
from campaign.documents.forms import DocumentForm
from campaign.models import Member
from campaign.views.pages import all_valid, page, posted, refusal_on
from combat.actions import correcting, replaying, undoing
from combat.actions.guards import running_battle
from combat.differences import differences
from combat.forms.last_word import GoBackForm, NoteForm, ReplayForm
from combat.log import round_log
from combat.models import PLAYED, Encounter, Status
from combat.views.pages import fight_page
from rulesets.core.events import load_events


@fight_page
def undo(request: HttpRequest, gm: Member, encounter: Encounter) -> HttpResponse:
    battle, form = running_battle(require_gm(gm), encounter), GoBackForm(posted(request))
    if form.is_valid():
        typed = dict(form.cleaned_data)
        with refusal_on(form):
            undoing.undo_round(gm, encounter, typed.pop("round"), **typed)
            return redirect(encounter)
    last = undoing.last_round(battle, battle.round.number - 1).number
    numbers = range(last, 0, -1)
    asked = (request.POST or request.GET).get("back_to")
    first = next((one for one in numbers if str(one) == asked), last)
    edited = undoing.changed_since(battle, *undoing.rounds_since(battle, first))
    context = {"first": first, "last": last, "numbers": numbers, "edited": edited}
    return page(request, "combat/undo.html", gm, encounter=encounter, form=form, **context)


@fight_page
def replay(request: HttpRequest, gm: Member, encounter: Encounter) -> HttpResponse:
    require_gm(gm)
    form = ReplayForm(posted(request))
    if form.is_valid():
        with refusal_on(form):
            replaying.replay(gm, encounter, form.cleaned_data["round"], seen=form.cleaned_data["seen"])
            return redirect(encounter)
    preview = replaying.preview_replay(gm, encounter)
    rounds = differences(gm, preview)
    context = {"replay": preview, "rounds": rounds, "outcomes": rounds[-1].fighters}
    return page(request, "combat/replay.html", gm, encounter=encounter, form=form, **context)


@fight_page
def lines(request: HttpRequest, gm: Member, encounter: Encounter, round_id: UUID) -> HttpResponse:
    require_gm(gm)
    round_ = get_object_or_404(encounter.rounds, pk=round_id, status=Status.RESOLVED)
    log = round_log(round_, narrator_for(gm))
    return page(request, "combat/round_lines.html", gm, encounter=encounter, log=log)


@fight_page
def correct(
    request: HttpRequest, gm: Member, encounter: Encounter, round_id: UUID, event: int
) -> HttpResponse:
    """It starts on whoever the line happened to."""
    ruleset, data = require_gm(gm).campaign.ruleset, posted(request)
    round_ = get_object_or_404(encounter.rounds, pk=round_id, status__in=PLAYED)
    line = next((one for one in round_log(round_, narrator_for(gm)).lines() if one.event == event), None)
    if line is None:
        raise Http404
    about = load_events(round_.events)[event]
    fighters = {one.key: one for one in visible_characters(gm).filter(encounters=encounter).equipped()}
    likeliest = next((key for key in (about.target, about.actor, *fighters) if key and key in fighters), "")
    asked = (data or request.GET).get("character") or likeliest
    if (character := fighters.get(asked)) is None:
        raise Http404

    now, note = character.in_rules(), NoteForm(data)
    form = DocumentForm(
        ruleset, ruleset.condition_type, data, prefix="condition", editing=now.condition, of=now
    )
    if all_valid(form, note):
        with refusal_on(form):
            typed = {"condition": form.labeled_values(), **note.cleaned_data}
            correcting.correct(gm, round_, event, character=character, **typed)
            return redirect(encounter if round_ == encounter.last_resolved() else round_)
    context = {"round": round_, "line": line, "character": character, "fighters": fighters.values()}
    return page(request, "combat/correct.html", gm, encounter=encounter, form=form, seen=note, **context)
