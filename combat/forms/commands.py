from dataclasses import dataclass

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.forms.base import LongText
from campaign.numbering import stem_of
from campaign.rules import say
from combat.battle import Battle
from combat.commands import ENGAGE, HOLD, STANDING, Command, main_choices
from combat.forms.orders import MOST_PROSE
from combat.forms.rounds import RoundForm
from combat.forms.staging import meters_field
from rulesets.core.documents import Key

GONE = {"invalid_choice": _("That choice is no longer there. Pick another.")}


@dataclass(frozen=True)
class Band:
    label: str
    keys: list[Key]


class CommandForm(RoundForm):
    """A side or a group is one tick, which counts for all of its NPCs."""

    meters = meters_field(_("Position to move to (m)"))
    prose = LongText(label=_("What it looks like (optional)"), max_length=MOST_PROSE, rows=2)
    stays_hidden = forms.BooleanField(label=_("The hidden stay hidden, even if they attack"), required=False)

    def __init__(self, battle: Battle, data: QueryDict | None) -> None:
        super().__init__(data, initial={"do": ENGAGE, "target": ""})
        self.npcs = [
            one for one in battle.fighters.values() if one.npc and not battle.summaries[one.key].dead
        ]
        self.bands = self._bands(battle)
        for name, label, choices in (
            ("bands", _("Who"), [(name, band.label) for name, band in self.bands.items()]),
            ("picked", _("One by one"), [(one.key, one.name) for one in self.npcs]),
        ):
            self.fields[name] = forms.MultipleChoiceField(
                label=label,
                choices=choices,
                required=False,
                widget=forms.CheckboxSelectMultiple,
                error_messages=GONE,
            )
        usual = {ENGAGE: _("Close in and attack"), HOLD: _("Hold back"), STANDING: _("Their standing orders")}
        offered = {one.do: capfirst(say(one.label)) for npc in self.npcs for one in main_choices(battle, npc)}
        self.fields["do"] = forms.ChoiceField(
            label=_("Order"),
            choices=[*usual.items(), *offered.items()],
            widget=forms.RadioSelect,
            error_messages=GONE,
        )
        targets = sorted(battle.fighters.values(), key=lambda one: one.npc)
        self.fields["target"] = forms.ChoiceField(
            label=_("Target"),
            choices=[("", _("Spread over the foes")), *((one.key, one.name) for one in targets)],
            required=False,
            error_messages=GONE,
        )
        if not any(one.hidden for one in self.npcs):
            del self.fields["stays_hidden"]

    def _bands(self, battle: Battle) -> dict[str, Band]:
        sides: dict[str, list[Key]] = {}
        groups: dict[str, list[Key]] = {}
        # An order brings the hidden out of hiding, so they are never ticked along with the rest.
        hidden = [one.key for one in self.npcs if one.hidden]
        for one in self.npcs:
            if not (one.hidden or battle.summaries[one.key].down):
                sides.setdefault(battle.fight.place(one.key).side, []).append(one.key)
                groups.setdefault(stem_of(one.name), []).append(one.key)
        bands = {f"side:{side}": Band(f"{side} ({len(keys)})", keys) for side, keys in sides.items()}
        for stem, keys in groups.items():
            if len(keys) > 1 and keys not in sides.values():
                bands[f"group:{stem}"] = Band(f"{stem} × {len(keys)}", keys)
        if hidden:
            label = gettext("The hidden")
            bands["hidden"] = Band(f"{label} ({len(hidden)})", hidden)
        return bands

    def keys(self) -> set[Key]:
        typed = self.cleaned_data
        return {*typed["picked"], *(key for name in typed["bands"] for key in self.bands[name].keys)}

    def command(self) -> Command:
        typed = self.cleaned_data
        return Command(typed["do"], typed["target"] or None, typed["meters"])
