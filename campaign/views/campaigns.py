from typing import cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.resending import signed_in
from campaign.actions.campaigns import create_campaign, edit_campaign, set_house_rules
from campaign.actions.guards import require_gm
from campaign.documents.forms import DocumentForm
from campaign.documents.sheets import settings_of
from campaign.forms.base import VersionForm
from campaign.forms.campaigns import EditCampaignForm, NewCampaignForm
from campaign.models import Member
from campaign.rules import say
from campaign.views.pages import all_valid, campaign_page, page, posted, refusal_on


@signed_in
def new_campaign(request: HttpRequest) -> HttpResponse:
    form = NewCampaignForm(posted(request))
    if form.is_valid():
        with refusal_on(form):
            return redirect(create_campaign(cast(User, request.user), **form.cleaned_data).campaign)
    return page(request, "campaign/new.html", None, form=form)


@campaign_page
def settings(request: HttpRequest, gm: Member) -> HttpResponse:
    campaign = require_gm(gm).campaign
    initial = {name: getattr(campaign, name) for name in EditCampaignForm.base_fields}
    form, seen = EditCampaignForm(posted(request), initial=initial), VersionForm(posted(request))
    if all_valid(form, seen):
        with refusal_on(form):
            edit_campaign(gm, **seen.cleaned_data, **form.cleaned_data)
            return redirect(campaign)
    return page(request, "campaign/settings.html", gm, form=form, seen=seen, version=campaign.version)


@campaign_page
def house_rules(request: HttpRequest, reader: Member) -> HttpResponse:
    """The GM edits them, and the others read them."""
    ruleset, options, data = reader.campaign.ruleset, reader.campaign.house_rules, posted(request)
    form, seen = (
        DocumentForm(ruleset, type(options), data, prefix="options", editing=options),
        VersionForm(data),
    )
    if data is not None and require_gm(reader) and all_valid(form, seen):
        with refusal_on(form):
            set_house_rules(reader, form.labeled_values(), **seen.cleaned_data)
            messages.success(request, _("The house rules are saved."))
            return redirect(request.path)
    return page(
        request,
        "campaign/house_rules.html",
        reader,
        form=form,
        seen=seen,
        about=say(ruleset.about or ""),
        rules=settings_of(ruleset, options),
    )
