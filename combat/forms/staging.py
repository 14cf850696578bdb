"""What the GM says about one fighter."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaign.documents.values import term
from campaign.models import Character
from combat.battle import Battle
from combat.forms.rounds import RoundForm
from rulesets.core.documents import Key
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.state import Fate, Place

FARTHEST = 10_000  # meters
LONGEST_SIDE_NAME = 40
FATES = [
    (Fate.HELPED.value, _("Someone helps")),
    (Fate.LEFT.value, _("Nobody helps: stays as is")),
    (Fate.DEAD.value, _("Dies")),
]


def meters_field(label: Any) -> forms.FloatField:
    return forms.FloatField(label=label, required=False, min_value=-FARTHEST, max_value=FARTHEST)


def character_field(label: Any, among: Sequence[Character], *, blank: Any = None) -> forms.ChoiceField:
    choices = [(one.key, one.name) for one in among]
    return forms.ChoiceField(
        label=label, choices=[("", blank), *choices] if blank else choices, required=not blank
    )


def fate_field(label: Any, fallen: Character) -> forms.TypedChoiceField:
    initial = Fate.LEFT if fallen.npc else Fate.HELPED
    return forms.TypedChoiceField(
        label=label, choices=FATES, coerce=Fate, initial=initial.value, widget=forms.RadioSelect
    )


class PlaceForm(RoundForm):
    side = forms.CharField(
        label=_("Side"),
        max_length=LONGEST_SIDE_NAME,
        widget=forms.TextInput({"list": "sides", "autocomplete": "off"}),
    )
    at = meters_field(_("Position (m)"))
    height = meters_field(_("Height (m)"))

    def __init__(self, battle: Battle, data: QueryDict | None, editing: Place | None = None) -> None:
        super().__init__(data, initial=dict(editing or ()))
        self.sides = list(dict.fromkeys(place.side for place in battle.fight.places))
        if battle.ruleset.has_mounts:
            others = [one for key, one in battle.fighters.items() if not editing or key != editing.key]
            self.fields["mount"] = character_field(_("Rides"), others, blank=_("On foot"))

    def clean_side(self) -> str:
        """A side that is typed in another case is the same side."""
        typed: str = self.cleaned_data["side"]
        return next((side for side in self.sides if side.casefold() == typed.casefold()), typed)

    def place(self, key: Key) -> Place:
        given = {name: self.cleaned_data.get(name) for name in ("side", "at", "height", "mount")}
        return Place(key=key, **{name: value for name, value in given.items() if value})


class JoinForm(PlaceForm):
    def __init__(self, battle: Battle, available: Sequence[Character], data: QueryDict | None) -> None:
        super().__init__(battle, data)
        self.available = available
        self.fields = {"character": character_field(_("Who joins"), available, blank="—"), **self.fields}
        self.initial["side"] = self.sides[-1]


class LeaveForm(RoundForm):
    def __init__(self, fighter: Character, data: QueryDict | None, *, down: bool) -> None:
        super().__init__(data)
        if down:
            self.fields["fate"] = fate_field(_("What becomes of the fallen?"), fighter)


class AdjustmentForm(RoundForm):
    name = forms.CharField(
        label=_("Name"), max_length=60, help_text=_("The log calls it this: “Blessing”, “Mud”.")
    )
    value = forms.IntegerField(label=_("Modifier"), required=False, min_value=-100, max_value=100)
    on = forms.ChoiceField(label=_("Added to"))
    state = forms.ChoiceField(label=_("State"), required=False)
    once = forms.BooleanField(label=_("For one roll only"), required=False)
    rounds = forms.IntegerField(
        label=_("Rounds"),
        required=False,
        min_value=1,
        max_value=1000,
        help_text=_("Counting this one. If left blank, it lasts until you take it off or the fight ends."),
    )

    def __init__(self, ruleset: AnyRuleSet, data: QueryDict | None) -> None:
        super().__init__(data)
        self.fields["on"].choices = [(key, term(ruleset, key)) for key in ruleset.adjuster.adjustable]  # type: ignore[attr-defined]
        states = [(key, term(ruleset, key)) for key in ruleset.adjuster.states]
        self.fields["state"].choices = [("", "—"), *states]  # type: ignore[attr-defined]

    def values(self) -> dict[str, Any]:
        given = {name: value for name, value in self.cleaned_data.items() if value and name != "round"}
        return {name: value for name, value in given.items() if name != "on" or "value" in given}


class LiftForm(RoundForm):
    adjustment = forms.CharField(widget=forms.HiddenInput)
