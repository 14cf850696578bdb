"""The order form, built from the legal actions that the rule set offers."""

from dataclasses import dataclass
from functools import cached_property

from django import forms
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext_lazy as _

from campaign.forms.base import LongText
from campaign.models import Character
from campaign.rules import say
from combat.battle import Battle
from combat.forms.rounds import RoundForm
from combat.forms.slots import Picked, actions_from, bare_ticks, field_name, is_met, picked_from
from combat.models import Order
from combat.odds import Alternative, OddsCard
from combat.orders import RawAction
from rulesets.core.choices import Amount, Choice, Pick, Slot, Ticks, When

MOST_PROSE = 5000
MOST_IN_SIGHT = 5  # of a field's buttons; the rest are folded
MOST_COMPARED = 12  # of a field's options, which come likeliest first
MOST_GATES = 8  # of one action, as the stylesheet has them; whatever is behind any more is always shown

Gates = dict[When | None, int]


@dataclass(frozen=True)
class Button:
    value: str
    label: str
    hint: str
    checked: bool
    gate: int | None = None  # it is shown while that gate is open, or it is checked
    opens: tuple[int, ...] = ()  # these gates, while it is checked


@dataclass(frozen=True)
class Control:
    """A field of one action: a number, or else radio buttons or check boxes."""

    name: str
    label: str
    tucked: bool
    changed: bool
    type: str
    buttons: list[Button]
    amount: Amount | None = None
    value: str = ""
    gate: int | None = None  # it is shown while that gate is open

    def likeliest(self) -> list[Button]:
        return [one for n, one in enumerate(self.buttons) if one.checked or n < self._room]

    def others(self) -> list[Button]:
        return [one for one in self.buttons[self._room :] if not one.checked]

    @property
    def _room(self) -> int:
        """A fold for just one more would save nothing."""
        return MOST_IN_SIGHT + (len(self.buttons) == MOST_IN_SIGHT + 1)


@dataclass(frozen=True)
class Offer:
    button: Button
    hint: str
    tucked: bool
    controls: list[Control]


@dataclass(frozen=True)
class Section:
    name: str
    label: str
    main: bool
    offers: list[Offer]
    ticks: Control | None

    @property
    def filled(self) -> bool:
        return self.ticks.changed if self.ticks else any(offer.button.checked for offer in self.offers)

    def shown(self) -> list[Offer]:
        return [offer for offer in self.offers if not offer.tucked]

    def tucked(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.tucked]


class OrderForm(RoundForm):
    """It leaves the actions for the rules to check."""

    prose = LongText(label=_("What it looks like (optional)"), max_length=MOST_PROSE, rows=3)
    appraisal: list[str] | None = None  # where the rule set gives one, or odds
    odds: OddsCard | None = None
    stays_hidden = forms.BooleanField(label=_("Stays hidden, even if it attacks"), required=False)

    def __init__(
        self, battle: Battle, fighter: Character, data: QueryDict | None, draft: Order | None, *, offer: bool
    ) -> None:
        initial = {"prose": draft.prose, "stays_hidden": draft.stays_hidden} if draft else {}
        super().__init__(data, initial=initial, auto_id=f"%s-{fighter.pk}")
        self.fighter = fighter
        self.compares = data is not None and "compare" in data
        self.fields["prose"].widget.attrs["data-draft"] = ""
        may = offer and battle.may_declare(fighter)
        self.slots = battle.ruleset.slots(battle.state_for(fighter), fighter.key) if may else ()
        self.warning = say(battle.ruleset.change_warning) if may and battle.is_bound(fighter) else ""
        self.picked: Picked = picked_from(self.slots, draft.actions["actions"] if draft else ())
        if data is not None:
            self.picked = data

    def actions(self) -> list[RawAction]:
        return actions_from(self.slots, self.picked)

    def actions_as_shown(self) -> list[RawAction]:
        """Those that it would send if nothing more were touched."""
        return actions_from(self.slots, self._shown())

    def alternatives(self) -> list[tuple[str, list[Alternative]]]:
        """For the main action and each of its fields: the order as every option would leave it."""
        choices, shown = [], self._shown()
        idle = {
            field_name(slot, choice.do, field.name)
            for slot in self.slots
            for choice in slot.choices
            for field in choice.fields
            if not is_met(field.only, slot, choice.do, shown)
        }
        for section in (one for one in self.sections if one.main):
            offers = section.shown()
            choices.append((section.label, self._varied(section.name, [one.button for one in offers])))
            controls = (control for one in offers if one.button.checked for control in one.controls)
            picks = (one for one in controls if one.type == "radio" and one.name not in idle)
            choices += ((one.label, self._varied(one.name, one.buttons)) for one in picks)
        return choices

    def _varied(self, name: str, buttons: list[Button]) -> list[Alternative]:
        shown, varied = self._shown(), []
        for button in (one for n, one in enumerate(buttons) if one.checked or n < MOST_COMPARED):
            shown[name] = button.value
            varied.append(Alternative(button.label, button.checked, actions_from(self.slots, shown)))
        return varied

    def _shown(self) -> Picked:
        shown: Picked = MultiValueDict()
        for section in self.sections:
            for offer in section.offers:
                if offer.button.checked:
                    shown[section.name] = offer.button.value
                for control in offer.controls:
                    picked = [button.value for button in control.buttons if button.checked]
                    shown.setlist(control.name, picked or [control.value])
        return shown

    @cached_property
    def sections(self) -> list[Section]:
        return [self._section(slot) for slot in self.slots if slot.choices]

    def extras(self) -> list[Section]:
        """Those that are folded away together: all but the main one and bare check boxes."""
        return [section for section in self.sections if not section.main and not section.ticks]

    def has_extras(self) -> bool:
        return any(section.filled for section in self.extras())

    def _section(self, slot: Slot) -> Section:
        offered = [choice.do for choice in slot.choices]
        do = self.picked.get(f"do.{slot.name}")
        if slot.main and do not in offered:
            do = offered[0]
        offers = [
            Offer(
                button=Button(choice.do, say(choice.label), "", choice.do == do),
                hint=say(choice.hint),
                tucked=slot.main and choice.tucked and choice.do != do,
                controls=self._controls(slot, choice),
            )
            for choice in slot.choices
        ]
        ticks = offers[0].controls[0] if bare_ticks(slot) else None
        return Section(f"do.{slot.name}", say(slot.label), slot.main, offers, ticks)

    def _controls(self, slot: Slot, choice: Choice) -> list[Control]:
        gates = _gates(choice)
        return [self._control(field_name(slot, choice.do, one.name), one, gates) for one in choice.fields]

    def _control(self, name: str, field: Pick | Amount | Ticks, gates: Gates) -> Control:
        label, values, gate = say(field.label), self.picked.getlist(name), gates.get(field.only)
        if isinstance(field, Amount):
            value = "".join(values[-1:])
            return Control(name, label, field.tucked, bool(value), "number", [], field, value, gate)
        usual = [field.options[0].value] if isinstance(field, Pick) else []
        values = [one.value for one in field.options if one.value in values] or usual
        mine = {number: when.values for when, number in gates.items() if when and when.field == field.name}
        buttons = [
            Button(
                one.value,
                say(one.label),
                say(one.hint),
                checked=one.value in values,
                gate=gates.get(one.only),
                opens=tuple(number for number, opening in mine.items() if one.value in opening),
            )
            for one in field.options
        ]
        type_ = "radio" if usual else "checkbox"
        return Control(name, label, field.tucked, values != usual, type_, buttons, gate=gate)


def _gates(choice: Choice) -> Gates:
    """A number for each condition, so that the stylesheet can follow any game's with no script."""
    options = (one for field in choice.fields if not isinstance(field, Amount) for one in field.options)
    conditions = [*(field.only for field in choice.fields), *(one.only for one in options)]
    return dict(zip(dict.fromkeys(filter(None, conditions)), range(1, MOST_GATES + 1), strict=False))


class ProseForm(RoundForm):
    """For an order that has been rolled."""

    prose = LongText(label=_("What it looks like (optional)"), max_length=MOST_PROSE, rows=3)
