from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaign.actions.mustering import MOST_AT_ONCE, no_such_entry
from campaign.bestiary import Belonging, Blueprint, Muster, entries
from campaign.forms.base import LongText
from campaign.models import Character, Exposure, Member


class SinceForm(forms.Form):
    """Carries the campaign's revision when the page was shown."""

    since = forms.IntegerField(required=False, min_value=0, max_value=2**31 - 1, widget=forms.HiddenInput)


def asks_for_npcs(data: Mapping[str, Any]) -> set[str]:
    """The counts that were filled in."""
    return {name for name, value in data.items() if name.startswith("count_") and value not in ("", "0")}


class MusterForm(SinceForm):
    """A count beside each entry of the bestiary."""

    lurk = forms.BooleanField(label=_("Hidden: players do not know that they exist"), required=False)

    def __init__(self, gm: Member, data: QueryDict | None) -> None:
        super().__init__(data)
        self.entries = entries(gm.campaign)
        for one in self.entries:
            self.fields[f"count_{one.ref}"] = forms.IntegerField(
                label=one.name,
                required=False,
                min_value=0,
                max_value=MOST_AT_ONCE,
                widget=forms.NumberInput({"inputmode": "numeric", "placeholder": "0"}),
            )

    def rows(self) -> list[tuple[Blueprint, forms.BoundField]]:
        return [(one, self[f"count_{one.ref}"]) for one in self.entries]

    def clean(self) -> None:
        if not asks_for_npcs(self.data) <= self.fields.keys():
            raise forms.ValidationError(no_such_entry().message)

    def muster(self) -> Muster:
        typed = self.cleaned_data
        counts = {one.ref: count for one in self.entries if (count := typed[f"count_{one.ref}"])}
        return Muster(counts, Exposure.HIDDEN if typed["lurk"] else Exposure.VEILED, typed["since"])


class CreatureForm(forms.ModelForm[Character]):
    """What an entry has besides its sheet, its gear and its standing orders."""

    notes = LongText(label=_("Notes"), max_length=50_000, rows=3)

    class Meta:
        model = Character
        fields = ["name", "level", "money", "notes"]

    def __init__(self, data: QueryDict | None, model: Blueprint | None) -> None:
        initial = {name: getattr(model, name) for name in self._meta.fields or ()} if model else {}
        super().__init__(data, initial=initial)
        self.loot = {str(n): one for n, one in enumerate(model.items if model else ())}
        if self.loot:
            self.fields["items"] = forms.MultipleChoiceField(
                label=_("Items"),
                choices=[(n, f"{one.quantity} × {one.name}") for n, one in self.loot.items()],
                initial=list(self.loot),
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    def values(self) -> dict[str, Any]:
        kept: list[Belonging] = [self.loot[n] for n in self.cleaned_data.get("items", ())]
        return {**self.cleaned_data, "items": kept}


class SharingForm(forms.Form):
    shared = forms.BooleanField(label=_("Players may see it and pick it"), required=False)
