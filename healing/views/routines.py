from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.access import controls, visible_characters
from campaign.glance import glance
from campaign.models import Member
from campaign.views.pages import campaign_page, page, posted, refusal_on
from healing.actions.routines import set_routine
from healing.forms.routines import RoutineForm


@campaign_page
def routine(request: HttpRequest, reader: Member) -> HttpResponse:
    """For the character named in `?for=`, or else for all of the party that the reader controls."""
    in_play = visible_characters(reader).filter(retired=False).equipped()
    among = [one for one in in_play if controls(reader, one) and not glance(reader, one).dead]
    named = [one for one in among if str(one.pk) == request.GET.get("for")]
    form = RoutineForm(
        reader.campaign.ruleset, among, named or [one for one in among if not one.npc], posted(request)
    )
    if form.is_valid():
        with refusal_on(form):
            set_routine(reader, form.cleaned_data["characters"], form.routine(), form.replaces())
            return redirect("clock", reader.campaign_id)
    return page(request, "healing/routine.html", reader, form=form, among=among)
