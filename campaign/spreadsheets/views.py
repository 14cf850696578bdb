from base64 import b64decode, b64encode
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaign.actions.guards import require_gm
from campaign.actions.importing import import_characters
from campaign.models import Member
from campaign.spreadsheets.downloads import download
from campaign.spreadsheets.faults import BadSpreadsheet
from campaign.spreadsheets.grids import MOST_BYTES
from campaign.spreadsheets.plans import plan_for
from campaign.spreadsheets.previews import cards, outcome
from campaign.spreadsheets.reading import read
from campaign.spreadsheets.writing import FORMATS
from campaign.views.pages import campaign_page, page, posted, refusal_as_message, refusal_on


class SpreadsheetForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("A CSV or XLSX file"),
        required=False,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx,text/*"}),
    )
    pasted = forms.CharField(
        label=gettext_lazy("Or paste the cells, with their header"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 4, "wrap": "off", "spellcheck": "false"}),
    )
    npc = forms.BooleanField(
        label=gettext_lazy("They are NPCs, unless a column says otherwise"), required=False
    )
    # The preview carries the file back, so the server keeps nothing in between.
    previewed = forms.CharField(required=False, widget=forms.HiddenInput)

    def clean(self) -> None:
        if self.errors:
            return
        file, pasted, previewed = (self.cleaned_data[one] for one in ("file", "pasted", "previewed"))
        if sum(map(bool, (file, pasted.strip(), previewed))) != 1:
            raise forms.ValidationError(_("Either choose a file or paste some cells."))
        try:
            self.contents: bytes = (
                file.read(MOST_BYTES + 1) if file else b64decode(previewed, validate=True) or pasted.encode()
            )
        except ValueError:
            raise forms.ValidationError(_("Either choose a file or paste some cells.")) from None


@campaign_page
def import_page(request: HttpRequest, gm: Member) -> HttpResponse:
    ruleset = require_gm(gm).campaign.ruleset
    form = SpreadsheetForm(posted(request), request.FILES or None)
    shown: dict[str, Any] = {}
    if form.is_valid():
        with refusal_on(form):
            try:
                batch = read(ruleset, form.contents, npc=form.cleaned_data["npc"])
                plan = plan_for(gm, batch)
                if form.cleaned_data["previewed"]:
                    messages.success(request, outcome(import_characters(gm, batch)))
                    return redirect(gm.campaign)
                contents = b64encode(form.contents).decode()
                shown = {"plan": plan, "cards": cards(ruleset, plan), "contents": contents}
            except BadSpreadsheet as refusal:
                form.add_error(None, _("Nothing was imported. Mend this, and try again."))
                shown = {"faults": refusal.faults}
    template = "preview" if "plan" in shown else "import"
    return page(request, f"campaign/spreadsheets/{template}.html", gm, form=form, **shown)


@campaign_page
def export_page(request: HttpRequest, reader: Member) -> HttpResponse:
    blank = "blank" in request.POST
    if (extension := request.POST.get("blank" if blank else "format", "")) in FORMATS:
        with refusal_as_message(request):
            return download(reader, extension, blank=blank)
    return page(request, "campaign/spreadsheets/export.html", reader)
