from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.actions.guards import require_gm
from campaign.calendar import show_span
from campaign.forms.base import OptionalVersionForm
from campaign.models import Member
from campaign.views.pages import campaign_page, page, posted, refusal_on
from healing.actions import clock as actions
from healing.actions.pace import pace_version, set_pace
from healing.actions.passing import last_step
from healing.forms.clock import AdvanceForm, CalendarForm, PaceForm, SpanForm, UndoForm
from healing.marching import marchers
from healing.preview import preview
from healing.ward import Ward, party_in_fights
from rulesets.core.gametime import HOUR


@campaign_page
def clock(request: HttpRequest, reader: Member) -> HttpResponse:
    campaign = reader.campaign
    return page(
        request,
        "healing/clock.html",
        reader,
        span=SpanForm(),
        pace=show_span(campaign.pace),
        can_undo=reader.is_gm and last_step(campaign) is not None,
        marchers=marchers(Ward.load(reader)),
        fighting=party_in_fights(campaign),
    )


@campaign_page
def advance(request: HttpRequest, gm: Member) -> HttpResponse:
    """A GET shows what may change, and the POST from that page makes it so."""
    campaign, sent = require_gm(gm).campaign, request.method == "POST"
    span = AdvanceForm(request.POST) if sent else SpanForm(request.GET or {"days": 1})
    if span.is_valid():
        with refusal_on(span):
            if sent:
                actions.advance_clock(gm, start=span.cleaned_data["start"], **span.span())
                return redirect("chronicle", campaign.pk)
            now = campaign.now()
            end = actions.destination(now, **span.span())
            context = {"start": now, "end": campaign.dates.show(end), "length": show_span(end - now)}
            prospects = preview(Ward.load(gm), end)
            return page(request, "healing/preview.html", gm, span=span, prospects=prospects, **context)
    return page(request, "healing/advance.html", gm, span=span)


@campaign_page
def undo(request: HttpRequest, gm: Member) -> HttpResponse:
    step, form = actions.undoable_step(require_gm(gm).campaign), UndoForm(posted(request))
    if form.is_valid():
        with refusal_on(form):
            actions.undo_advance(gm, **form.cleaned_data)
            return redirect("clock", gm.campaign_id)
    context = {
        "step": step,
        "back_to": gm.campaign.dates.show(step.start),
        "edited": actions.changed_since(step),
    }
    return page(request, "healing/undo.html", gm, form=form, **context)


@campaign_page
def pace(request: HttpRequest, gm: Member) -> HttpResponse:
    form = PaceForm(posted(request), initial={"hours_a_day": require_gm(gm).campaign.pace // HOUR or 24})
    seen = OptionalVersionForm(posted(request))
    if form.is_valid():
        with refusal_on(form):
            set_pace(gm, version=seen.number(), **form.cleaned_data)
            return redirect("clock", gm.campaign_id)
    return page(request, "healing/pace.html", gm, form=form, seen=seen, version=pace_version(gm.campaign))


@campaign_page
def calendar(request: HttpRequest, gm: Member) -> HttpResponse:
    form = CalendarForm(require_gm(gm).campaign, posted(request))
    seen = OptionalVersionForm(posted(request))
    if form.is_valid():
        with refusal_on(form):
            actions.set_calendar(gm, form.calendar, form.today, version=seen.number())
            return redirect("clock", gm.campaign_id)
    return page(
        request,
        "healing/calendar.html",
        gm,
        form=form,
        seen=seen,
        version=actions.calendar_version(gm.campaign),
    )
