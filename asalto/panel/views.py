from collections import defaultdict
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from asalto.panel.agenda import awaited_in_scenes, rulings
from asalto.panel.forms import DealForm, NotesForm
from asalto.panel.party import living_party, spoils
from campaign.access import sees_entry
from campaign.actions.dealing import dealings_of
from campaign.actions.guards import require_gm
from campaign.actions.notes import edit_notes, notes_mark
from campaign.actions.passing import fallen, share_loot
from campaign.chronicle.reading import passages
from campaign.forms.passing import LootForm
from campaign.glance import glance
from campaign.models import Character, Member
from campaign.views.pages import all_valid, campaign_page, page, posted, refusal_on
from campaign.views.passing import once
from combat.running import running_fights
from healing.forms.clock import SpanForm
from healing.marching import marchers
from healing.ward import Ward
from story.access import open_cues

LATEST_DEALINGS = 30


@campaign_page
def panel(request: HttpRequest, gm: Member) -> HttpResponse:
    campaign, ward = require_gm(gm).campaign, Ward.load(gm)
    in_play = [one for one in (ward.characters | ward.away).values() if not one.retired]
    in_play.sort(key=lambda one: one.created)
    roster, writing = _roster(ward, in_play), "notes" in request.POST
    notes = NotesForm(campaign.gm_notes, request.POST if writing else None)
    form = DealForm(gm, in_play, None if writing else posted(request))
    here = reverse("panel", args=[campaign.pk])
    if notes.is_valid():
        with refusal_on(notes):
            edit_notes(gm, **notes.cleaned_data)
            messages.success(request, _("The notes are saved."))
            return redirect(here)
    if form.deed and all_valid(form, form.deed):
        with refusal_on(form, form.deed):
            with once(request):
                form.deed.apply(form.deal(living_party(gm)))
            return redirect(f"{here}#done")

    # A live update must know what this page was served with: the ticks, and the notes being edited.
    ticked, mark = (request.POST or request.GET).getlist("who"), notes_mark(campaign)
    fights, cues = running_fights(gm), list(open_cues(gm).select_related("post__challenge"))
    dealt = (
        dealings_of(gm).filter(sees_entry(gm)).select_related("by", "character", "scene")[:LATEST_DEALINGS]
    )
    return page(
        request,
        "asalto/panel/panel.html",
        gm,
        live_url=f"{here}?{urlencode({'who': ticked, 'notes': mark}, doseq=True)}",
        rulings=rulings(ward, fights, cues),
        fights=fights,
        scenes=awaited_in_scenes(cues),
        away=[one for one in campaign.members.current() if one.away],
        roster=roster,
        ticked=ticked,
        loot=bool(fallen(in_play)),
        form=form,
        deed=form.deed,
        done=passages(gm, [one for one in dealt if one.data.get("stamp") == form.initial["after"]]),
        span=SpanForm(),
        notes=notes,
        mark=mark if notes.has_error("__all__") else request.POST.get("version", mark),
        outdated=request.GET.get("notes", mark) != mark,
    )


def _roster(ward: Ward, in_play: list[Character]) -> dict[str, list[Any]]:
    on_the_clock = {one.glance.character.key: one for one in marchers(ward)}
    roster = defaultdict(list)
    for one in in_play:
        marcher = on_the_clock.get(one.key)
        seen = marcher.glance if marcher else glance(ward.reader, one, ward.state.characters.get(one.key))
        group = "party" if not one.npc else "fighting" if one.fighting else "dead" if seen.dead else "npcs"
        roster[group].append((seen, marcher))
    return dict(roster)


@campaign_page
def loot(request: HttpRequest, gm: Member) -> HttpResponse:
    """Of all the fallen in play, or with `?fight=`, of those who were in that one."""
    require_gm(gm)
    try:
        fight = forms.UUIDField().clean(request.GET["fight"]) if "fight" in request.GET else None
    except forms.ValidationError:
        raise Http404 from None
    form = LootForm(gm, posted(request), *spoils(gm, fight))
    if form.is_valid():
        with refusal_on(form):
            with once(request):
                share_loot(gm, form.shares(), stamp=form.stamp)
            return redirect(f"{reverse('panel', args=[gm.campaign_id])}#done")
    return page(request, "asalto/panel/loot.html", gm, form=form)
