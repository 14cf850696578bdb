"""Making a token on the account page, and the list of those made."""

from typing import Any
from uuid import UUID

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.models import Grant, User
from accounts.seats import seats_by_campaign
from accounts.tokens import grant_of, issue_token, tokens_of


class TokenForm(forms.Form):
    name = forms.CharField(
        label=_("Name"),
        max_length=Grant.NAME_LENGTH,
        required=False,
        help_text=_("To tell it from the others, such as the program that will use it."),
    )
    access = forms.ChoiceField(
        label=_("What it may do"),
        choices=[("write", _("Read and write")), ("read", _("Only read"))],
        initial="write",
        required=False,
        widget=forms.RadioSelect,
    )

    def __init__(self, user: User, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.user, self.seats = user, seats_by_campaign(user)
        campaigns = [(str(pk), seat.campaign_name) for pk, seat in self.seats.items() if not seat.binned]
        self.fields["campaign"] = forms.TypedChoiceField(
            label=_("Campaign"),
            choices=[("", _("All my campaigns")), *campaigns],
            coerce=UUID,
            empty_value=None,
            required=False,
            error_messages={"invalid_choice": _("You are not in that campaign.")},
        )

    def issue(self) -> str:
        given = self.cleaned_data
        return issue_token(
            self.user, name=given["name"], read_only=given["access"] == "read", campaign=given["campaign"]
        )

    def made(self) -> list[dict[str, Any]]:
        """The user's tokens. One for a campaign that they have left, or that is gone, has no seat."""
        return [
            {
                "token": grant.token,
                "grant": grant,
                "seat": grant.confined_to and self.seats.get(grant.confined_to),
            }
            for grant in map(grant_of, tokens_of(self.user))
        ]
