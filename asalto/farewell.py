"""Deleting an account, which first settles who runs its campaigns."""

from typing import cast
from uuid import UUID

from allauth.core.ratelimit import consume_or_429
from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.forms import PasswordForm
from accounts.models import User
from accounts.sessions import end_sessions
from campaign.access import seats_of
from campaign.actions.seats import delete_account
from campaign.succession import heirs_of, is_sole_gm
from campaign.views.pages import page, posted, refusal_on


class FarewellForm(PasswordForm):
    anonymous = forms.BooleanField(label=gettext_lazy("Take my name off what I wrote"), required=False)

    def __init__(self, user: User, data: QueryDict | None) -> None:
        super().__init__(user, data)
        run = [seat for seat in seats_of(user) if is_sole_gm(seat)]
        self.passed = [seat.campaign for seat in run if heirs_of(seat).exists()]
        self.lost = [seat.campaign for seat in run if seat.campaign not in self.passed]
        for seat in run:
            if seat.campaign in self.passed:
                self.fields[f"heir_{seat.campaign_id}"] = forms.ModelChoiceField(
                    heirs_of(seat),
                    label=_("The new GM of “%(campaign)s”") % {"campaign": seat.campaign.name},
                    help_text=_("They will see all its secrets."),
                )
        self.order_fields([*(f"heir_{one.pk}" for one in self.passed), "anonymous"])

    def heirs(self) -> dict[UUID, UUID]:
        return {one.pk: self.cleaned_data[f"heir_{one.pk}"].pk for one in self.passed}


@login_required
def farewell(request: HttpRequest) -> HttpResponse:
    if too_many := consume_or_429(request, action="reauthenticate"):
        return cast(HttpResponse, too_many)
    form = FarewellForm(cast(User, request.user), posted(request))
    if form.is_valid():
        with refusal_on(form):
            user_id = form.user.pk
            delete_account(form.user, form.heirs(), anonymous=form.cleaned_data["anonymous"])
            logout(request)
            end_sessions(user_id)
            messages.success(request, _("Your account was deleted."))
            return redirect("home")
    return page(request, "accounts/farewell.html", None, form=form)
