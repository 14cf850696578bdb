import json
from typing import Any

from django import forms
from django.http import QueryDict

from campaign.actions.dealing import last_stamp
from campaign.models import Member
from rulesets.dice.sources import fingerprint


class StampedForm(forms.Form):
    """Sent twice from the same page, it has the same stamp, by which the action knows a second tap.

    Unlike `SecondTapMiddleware`, it is checked in the write's own transaction, and marks its entries.
    """

    after = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, member: Member, data: QueryDict | None, **options: Any) -> None:
        super().__init__(data, **options)
        self.initial["after"] = last_stamp(member)
        self.sent = sorted(pair for pair in data.lists() if pair[0] != "csrfmiddlewaretoken") if data else []

    @property
    def stamp(self) -> str:
        return fingerprint(json.dumps(self.sent))[:24]
