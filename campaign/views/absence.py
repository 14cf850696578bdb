from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaign.actions import absence
from campaign.forms.absence import AwayForm, LoanForm
from campaign.models import Character, Member
from campaign.views.pages import campaign_page, character_page, page, posted, refusal_as_message, refusal_on


@campaign_page
def away(request: HttpRequest, reader: Member, member_id: UUID) -> HttpResponse:
    member = absence.absentee(reader, member_id)
    if "back" in request.POST:
        absence.set_away(reader, member_id, None)
        return redirect("table", reader.campaign_id)
    form = AwayForm(member, posted(request))
    if form.is_valid():
        with refusal_on(form), transaction.atomic():
            absence.set_away(reader, member_id, form.cleaned_data["back_on"])
            for character, field in form.loans():
                borrower = form.cleaned_data[field.name]
                absence.lend(reader, character, borrower and borrower.pk)
            return redirect("table", reader.campaign_id)
    return page(request, "campaign/away.html", reader, member=member, form=form)


@require_POST
@character_page
def lend(request: HttpRequest, reader: Member, character: Character) -> HttpResponse:
    form = LoanForm(character, request.POST)
    if form.is_valid():
        borrower = form.cleaned_data["borrower"]
        with refusal_as_message(request):
            absence.lend(reader, character, borrower and borrower.pk)
    else:
        messages.error(request, str(form.errors["borrower"][0]))
    return redirect(character)
