from typing import cast

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from asalto.archive.container import USUAL
from asalto.archive.downloads import download
from asalto.archive.importing import import_campaign
from campaign.actions.guards import require_gm
from campaign.models import Member
from campaign.views.pages import campaign_page, page, posted, refusal_as_message, refusal_on


class ImportForm(forms.Form):
    file = forms.FileField(label=gettext_lazy("The campaign's file"))


@campaign_page
def export_page(request: HttpRequest, gm: Member) -> HttpResponse:
    require_gm(gm)
    if request.method == "POST":
        with refusal_as_message(request):
            return cast(HttpResponse, download(gm))
    return page(request, "asalto/export.html", gm)


@login_required
def import_page(request: HttpRequest) -> HttpResponse:
    form = ImportForm(posted(request), request.FILES or None)
    if form.is_valid():
        with refusal_on(form):
            gm = import_campaign(form.cleaned_data["file"], cast(User, request.user))
            messages.success(
                request, _("The campaign is here. Send each person their link, then resume what was running.")
            )
            return redirect("table", gm.campaign_id)
    return page(request, "asalto/import.html", None, form=form, megabytes=USUAL.megabytes)
