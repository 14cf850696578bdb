"""Starting a fight, and ending it."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.access import visible_scenes
from campaign.forms.bestiary import asks_for_npcs
from campaign.models import Character, Member, Scene
from combat.forms.rounds import RoundForm
from combat.forms.staging import LONGEST_SIDE_NAME, character_field, fate_field, meters_field
from combat.models import Plan
from combat.plans import Setup, places_of
from rulesets.core.documents import Key
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.state import Fate, Place

SIDES = ("1", "2", "3", "4", "5", "6")
FOES = "2"
OF_A_FIGHTER = ("fighter", "at", "height", "surprised", "lurks")
MOST_RIDER_ROWS = 10  # more can mount once the fight is open


class StartForm(forms.Form):
    """Once valid, it has `places` and `surprised`. A fighter takes their side's spot unless given one.

    `spot` and `spot_surprised` say the same of those who come from the bestiary.
    """

    name = forms.CharField(label=_("Name of the fight"), max_length=100, help_text=_("The players read it."))
    seal_by_hand = forms.BooleanField(
        label=_("Wait for my orders to the NPCs each round"),
        help_text=_("Otherwise each NPC follows its standing orders, and no round waits for you."),
        required=False,
    )

    def __init__(
        self,
        ruleset: AnyRuleSet,
        available: Sequence[Character],
        benched: set[Key],
        data: QueryDict | None,
        plan: Plan | None = None,
    ) -> None:
        """Those in `benched` start out of it."""
        super().__init__(data, initial=_as_planned(plan, available) if plan else {})
        self.ruleset, self.available = ruleset, available
        named = {"1": gettext("The party"), "2": gettext("Foes")}
        labels = {number: gettext("Side %(number)d") % {"number": int(number)} for number in SIDES}
        for number, label in labels.items():
            name = forms.CharField(
                label=label, max_length=LONGEST_SIDE_NAME, required=False, initial=named.get(number)
            )
            self._add(number, side=name)
        choices = [("", gettext("Stays out")), *((n, self[f"side_{n}"].value() or labels[n]) for n in SIDES)]
        for one in available:
            initial = "" if one.key in benched else "2" if one.npc else "1"
            side = forms.ChoiceField(label=one.name, choices=choices, required=False, initial=initial)
            self._add(one.pk, fighter=side, height=meters_field(_("Height (m)")))
            if f"lurks_{one.pk}" in self.initial:
                lurks = forms.BooleanField(label=_("Stays hidden when the fight starts"), required=False)
                self.fields[f"lurks_{one.pk}"] = lurks
        self.fields["new_side"] = forms.ChoiceField(
            label=_("Their side"), choices=choices[1:], required=False, initial=FOES
        )
        rows = min(len(available) // 2, MOST_RIDER_ROWS) if ruleset.has_mounts else 0
        planned = sum(name.startswith("rider_") for name in self.initial)  # the API allows more
        self.rider_rows = range(max(rows, planned))
        for row in self.rider_rows:
            self.fields[f"rider_{row}"] = character_field(_("Rider"), available, blank="—")
            self.fields[f"mount_{row}"] = character_field(_("Mount"), available, blank="—")

    def _add(self, suffix: object, **fields: forms.Field) -> None:
        fields["at"] = meters_field(_("Position (m)"))
        if self.ruleset.has_surprise:
            fields["surprised"] = forms.BooleanField(label=_("Taken by surprise"), required=False)
        self.fields.update({f"{name}_{suffix}": field for name, field in fields.items()})

    def _row(self, suffix: object, *names: str) -> dict[str, forms.BoundField]:
        return {name: self[f"{name}_{suffix}"] for name in names if f"{name}_{suffix}" in self.fields}

    def sides(self) -> list[dict[str, forms.BoundField]]:
        return [self._row(number, "side", "at", "surprised") for number in SIDES]

    def fighters(self) -> list[tuple[Character, dict[str, forms.BoundField]]]:
        return [(one, self._row(one.pk, *OF_A_FIGHTER)) for one in self.available]

    def riders(self) -> list[dict[str, forms.BoundField]]:
        return [self._row(row, "rider", "mount") for row in self.rider_rows]

    def clean(self) -> None:
        if self.errors:
            return
        typed = self.cleaned_data
        sides = {one.key: typed[f"fighter_{one.pk}"] for one in self.available}
        mounts = self._mounts(sides)
        sides |= {mount: sides[rider] for rider, mount in mounts.items()}
        new = typed["new_side"] or FOES
        names = {n: typed[f"side_{n}"] or str(self.fields[f"side_{n}"].label) for n in SIDES}
        used = {*filter(None, sides.values()), *([new] if asks_for_npcs(self.data) else [])}
        if len({names[n].casefold() for n in used}) < len(used):
            raise forms.ValidationError(_("Two sides have the same name."))

        def own_or_sides(one: Character, name: str) -> Any:
            own = typed.get(f"{name}_{one.pk}")
            return typed.get(f"{name}_{sides[one.key]}") if own is None or own is False else own

        fighters = [one for one in self.available if sides[one.key]]
        self.surprised = [one.key for one in fighters if own_or_sides(one, "surprised")]
        self.lurking = {one.key for one in fighters if typed.get(f"lurks_{one.pk}")}
        self.spot = Place(key="", side=names[new], at=typed[f"at_{new}"] or 0)
        self.spot_surprised = bool(typed.get(f"surprised_{new}"))
        self.places = [
            Place(
                key=one.key,
                side=names[sides[one.key]],
                at=own_or_sides(one, "at") or 0,
                height=own_or_sides(one, "height") or 0,
                mount=mounts.get(one.key),
            )
            for one in fighters
        ]

    def _mounts(self, sides: dict[Key, str]) -> dict[Key, Key]:
        mounts: dict[Key, Key] = {}
        for row in self.rider_rows:
            rider, mount = self.cleaned_data[f"rider_{row}"], self.cleaned_data[f"mount_{row}"]
            if rider or mount:
                if not (mount and sides.get(rider)) or rider in mounts:
                    raise forms.ValidationError(_("Each rider must be in the fight, and have one mount."))
                mounts[rider] = mount
        return mounts


def _as_planned(plan: Plan, available: Sequence[Character]) -> dict[str, Any]:
    """What a whole side shares goes in the side's fields, so that whoever is added to it shares it too."""
    setup, ids = Setup.load(plan.setup), {one.key: one.pk for one in available}
    places = places_of(plan)
    initial: dict[str, Any] = {"name": plan.name, "seal_by_hand": setup.seal_by_hand}
    initial |= {f"fighter_{pk}": "" for pk in ids.values()}
    # The players' side comes first, so that the bestiary's default is their foes'.
    players = {one.key for one in available if not one.npc}
    sides = dict.fromkeys(one.side for one in sorted(places, key=lambda one: one.key not in players))
    for number, side in zip(SIDES, sides, strict=False):
        band = [one for one in places if one.side == side]
        at = band[0].at if len({one.at for one in band}) == 1 else 0
        surprised = all(one.key in plan.surprised for one in band)
        initial |= {f"side_{number}": side, f"at_{number}": at or None, f"surprised_{number}": surprised}
        for one in band:
            if pk := ids.get(one.key):
                initial[f"fighter_{pk}"], initial[f"height_{pk}"] = number, one.height or None
                initial[f"at_{pk}"] = None if one.at == at else one.at
                initial[f"surprised_{pk}"] = one.key in plan.surprised and not surprised
                if one.key in setup.recruits:
                    initial[f"lurks_{pk}"] = setup.recruits[one.key].lurks
    for row, rider in enumerate(one for one in places if one.key in ids and one.mount in ids):
        initial |= {f"rider_{row}": rider.key, f"mount_{row}": rider.mount}
    return initial


class WhereForm(forms.Form):
    def __init__(self, gm: Member, data: QueryDict | None, scene: Scene | None) -> None:
        super().__init__(data, initial={"scene": scene})
        self.scenes = visible_scenes(gm).filter(finished=False)
        self.fields["scene"] = forms.ModelChoiceField(
            self.scenes,
            label=_("Scene"),
            help_text=_("Only those who can read the scene see the fight. Whoever fights joins its cast."),
            required=False,
            empty_label=_("A new one, for the whole table"),
        )


class EndForm(RoundForm):
    def __init__(self, fallen: Sequence[Character], data: QueryDict | None) -> None:
        super().__init__(data)
        self.fallen = fallen
        self.fields.update({f"fate_{one.pk}": fate_field(one.name, one) for one in fallen})

    def fates(self) -> dict[Key, Fate]:
        return {one.key: self.cleaned_data[f"fate_{one.pk}"] for one in self.fallen}
