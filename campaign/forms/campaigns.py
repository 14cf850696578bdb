from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from campaign.forms.base import LongText
from campaign.models import Role
from campaign.rules import say
from rulesets.registry import installed

GUEST_ROLES = [(role.value, role.label) for role in (Role.PLAYER, Role.SPECTATOR)]


def _systems() -> list[tuple[str, str]]:
    return [
        (key, format_html("<span>{} <small>{}</small></span>", ruleset.title, say(ruleset.about or "")))
        for key, ruleset in installed().items()
    ]


class CampaignForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=100)
    description = LongText(
        label=_("Description"), max_length=5000, help_text=_("Everyone at the table reads it.")
    )


class NewCampaignForm(CampaignForm):
    system = forms.ChoiceField(
        label=_("Rule set"), choices=_systems, widget=forms.RadioSelect({"class": "catalog"})
    )


class EditCampaignForm(CampaignForm):
    gm_notes = LongText(
        label=_("GM's notes"), max_length=50_000, rows=10, help_text=_("No player reads them.")
    )


class RoleForm(forms.Form):
    role = forms.TypedChoiceField(label=_("Role"), choices=GUEST_ROLES, coerce=Role)


class InvitationForm(RoleForm):
    name = forms.CharField(
        label=_("For whom?"),
        max_length=60,
        required=False,
        help_text=_(
            "With a name, the link works once and can hold characters. Without, a whole group can use it."
        ),
    )
