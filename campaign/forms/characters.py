from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.forms.base import LongText
from campaign.models import Character, Exposure, Member, Role


class ProfileForm(forms.ModelForm[Character]):
    """What every character has, whatever the rule set. Actions do the saving."""

    notes = LongText(label=_("Notes"), max_length=50_000, help_text=_("For its player and the GM alone."))

    class Meta:
        model = Character
        fields = Character.profile_fields(npc=True)
        widgets = {"exposure": forms.RadioSelect}

    def __init__(self, data: QueryDict | None, *, npc: bool, editing: Character | None = None) -> None:
        initial: dict[str, Any] = {"exposure": Exposure.VEILED}
        if editing:
            initial = {name: getattr(editing, name) for name in self._meta.fields or ()}
        super().__init__(data, initial=initial)
        if not npc:
            del self.fields["exposure"]


class HandOverForm(forms.Form):
    def __init__(self, gm: Member, character: Character, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"owner": character.owner_id})
        players = gm.campaign.members.current().exclude(role=Role.SPECTATOR)
        self.fields["owner"] = SeatField(
            players.select_related("invitation"),
            label=_("Played by"),
            required=False,
            empty_label=_("Nobody"),
        )


class SeatField(forms.ModelChoiceField[Member]):
    def label_from_instance(self, member: Member) -> str:
        if member.orphaned:
            return gettext("%(name)s (no account)") % {"name": member.name}
        return member.name if member.user_id else gettext("%(name)s (invited)") % {"name": member.name}
