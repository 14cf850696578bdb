from typing import Any

from django import forms
from django.db.models import Q
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaign.models import Member, Role, Scene


class CastBoxes(forms.CheckboxSelectMultiple):
    """Each box names its character's player, whom the page then leaves out of the guests."""

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"]["data-player"] = value.instance.owner_id or ""
        return option


class SceneForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=100)

    def __init__(self, gm: Member, data: QueryDict | None, editing: Scene | None = None) -> None:
        party = gm.campaign.characters.filter(npc=False, deleted=None)
        party = party.filter(Q(retired=False) | Q(pk__in=editing.cast.all() if editing else []))
        initial: dict[str, Any] = {"cast": party}
        if editing:
            initial = {name: getattr(editing, name) for name in ("title", "public", "finished")}
            initial |= {"cast": editing.cast.all(), "guests": editing.guests.all()}
        super().__init__(data, initial=initial)
        others = gm.campaign.members.current().exclude(role=Role.GM)
        self.fields["cast"] = forms.ModelMultipleChoiceField(
            party,
            label=_("Cast"),
            help_text=_("Only their players and you see what happens here."),
            required=False,
            widget=CastBoxes,
        )
        self.fields["public"] = forms.BooleanField(
            label=_("Let the whole table read it, spectators too"), required=False
        )
        self.fields["guests"] = forms.ModelMultipleChoiceField(
            others,
            label=_("Or let these read it too"),
            help_text=_("Whispers stay secret either way."),
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
        if editing:
            self.fields["finished"] = forms.BooleanField(label=_("This scene is finished"), required=False)

    def values(self) -> dict[str, Any]:
        return self.cleaned_data | {
            name: [one.pk for one in self.cleaned_data[name]] for name in ("cast", "guests")
        }
