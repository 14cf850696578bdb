"""Campaigns and their members."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from asalto.admin.editing import Draft, Editable
from campaign.actions.absence import set_away
from campaign.actions.campaigns import create_campaign, edit_campaign, set_house_rules
from campaign.actions.deleting import delete_campaign, restore_campaign
from campaign.actions.members import change_role, remove_member
from campaign.actions.seats import appoint_gm, seat_user
from campaign.bin import expiry
from campaign.documents.forms import DocumentForm
from campaign.forms.campaigns import EditCampaignForm, NewCampaignForm
from campaign.models import Campaign, Member, Role
from campaign.operators import operator_in

IN_THE_BIN = gettext_lazy("It goes to the bin, and can be restored until the bin is emptied.")


def _username(label: Any) -> forms.Field:
    """Typed, since a list of every account would be too long."""
    return forms.ModelChoiceField(
        User.objects.all(),
        to_field_name="username",
        widget=forms.TextInput,
        label=label,
        error_messages={"invalid_choice": gettext_lazy("No account has that username.")},
    )


class FoundingForm(NewCampaignForm):
    user = _username(gettext_lazy("Its GM's username"))


class SeatingForm(forms.Form):
    user = _username(gettext_lazy("Username"))
    role = forms.TypedChoiceField(
        label=gettext_lazy("Role"), choices=Role.choices, coerce=Role, initial=Role.PLAYER
    )


class SeatForm(forms.Form):
    """A member has no version, so only what differs from what the page showed is saved."""

    role = forms.TypedChoiceField(
        label=gettext_lazy("Role"), choices=Role.choices, coerce=Role, show_hidden_initial=True
    )
    back_on = forms.DateField(
        label=gettext_lazy("Away until"),
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        show_hidden_initial=True,
    )


class CampaignAdmin(Editable):
    columns = ["system", "time_zone", "created", "deleted"]
    aftermath = IN_THE_BIN

    def campaign_of(self, row: Campaign) -> Campaign:
        return row

    def adding(self, parent: None, data: QueryDict | None) -> Draft:
        form = FoundingForm(data)
        return Draft(
            {_("Campaign"): form},
            lambda _version: create_campaign(**form.cleaned_data, by_operator=True).campaign,
        )

    def changing(self, row: Campaign, data: QueryDict | None) -> Draft:
        form = EditCampaignForm(
            data, initial={name: getattr(row, name) for name in EditCampaignForm.base_fields}
        )
        rules = DocumentForm(
            row.ruleset, row.ruleset.options_type, data, prefix="options", editing=row.house_rules
        )

        def save(version: int) -> Campaign:
            edit_campaign(operator_in(row), version=version, **form.cleaned_data)
            set_house_rules(operator_in(row), rules.labeled_values())
            return Campaign.objects.get(pk=row.pk)

        return Draft({_("Campaign"): form, _("House rules"): rules}, save, row.version)

    def remove(self, request: HttpRequest, row: Campaign, form: Any) -> None:
        delete_campaign(operator_in(row))

    def can_restore(self, row: Campaign) -> bool:
        return bool(row.deleted and row.deleted > expiry())

    def restore(self, row: Campaign) -> None:
        restore_campaign(operator_in(row))


class MemberAdmin(Editable):
    parent = "campaign"
    columns = ["role", "away_until", "created", "removed"]
    aftermath = gettext_lazy("They lose their seat. Their posts stay, and so do their characters, unplayed.")

    def campaign_of(self, row: Member) -> Campaign:
        return row.campaign

    def is_gone(self, row: Member) -> bool:
        return bool(row.removed or row.campaign.deleted)

    def adding(self, parent: Campaign, data: QueryDict | None) -> Draft:
        form = SeatingForm(data)
        return Draft({_("Seat"): form}, lambda _version: seat_user(operator_in(parent), **form.cleaned_data))

    def changing(self, row: Member, data: QueryDict | None) -> Draft:
        back_on = timezone.localdate(row.away_until, row.zone) if row.away else None
        form = SeatForm(data, initial={"role": row.role, "back_on": back_on})

        def save(_version: int) -> Member:
            operator, role = operator_in(row.campaign), form.cleaned_data["role"]
            if "role" in form.changed_data:
                if role == Role.GM:
                    appoint_gm(operator, row.pk)
                else:
                    change_role(operator, row.pk, role)
            if "back_on" in form.changed_data:
                set_away(operator, row.pk, form.cleaned_data["back_on"])
            return row

        return Draft({_("Seat"): form}, save)

    def remove(self, request: HttpRequest, row: Member, form: Any) -> None:
        remove_member(operator_in(row.campaign), row.pk)

    def can_restore(self, row: Member) -> bool:
        return bool(row.removed and row.user_id and not row.campaign.deleted)

    def restore(self, row: Member) -> None:
        if row.user is None:
            raise Http404
        seat_user(operator_in(row.campaign), row.user, Role(row.role))
