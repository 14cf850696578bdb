"""Whom the GM ticks and why, and a small form for each thing that can happen to them."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, ClassVar
from uuid import UUID

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from accounts.refusals import Invalid
from asalto.panel import harming
from campaign.actions import rewarding
from campaign.actions.carrying import LARGEST_STACK, MOST_EXPERIENCE, belongings
from campaign.actions.dealing import Deal
from campaign.catalog import pickable
from campaign.documents.values import term
from campaign.forms.base import LongText
from campaign.forms.stamped import StampedForm
from campaign.models import ArmorPiece, Character, Member, RuledGear, Weapon
from campaign.rules import say
from rulesets.core.documents import Gear
from rulesets.core.phrases import Phrase
from rulesets.dice.expression import Expression
from rulesets.dice.limits import MAX_LENGTH

MOST_POINTS = harming.MOST_POINTS
SPLIT = _("Split it among them")


class DeedForm(forms.Form):
    title: ClassVar[Any]

    def __init__(self, gm: Member, characters: Sequence[Character], data: QueryDict | None) -> None:
        super().__init__(data, use_required_attribute=False)  # the other deeds' fields go blank
        self.gm, self.ruleset = gm, gm.campaign.ruleset
        self.offered = self.offer(characters)

    def offer(self, characters: Sequence[Character]) -> bool:
        """Fills in its choices, and says whether there is anything to choose."""
        return True

    def apply(self, deal: Deal) -> None:
        raise NotImplementedError


class PointsForm(DeedForm):
    amount = forms.CharField(label=_("How much"), max_length=MAX_LENGTH, help_text=_("Such as 5, or 2d6+1."))
    how = forms.ChoiceField()
    each = forms.BooleanField(label=_("Roll for each one"), required=False)

    def offer_ways(self, ways: Mapping[str, Phrase]) -> bool:
        self.fields["how"] = forms.ChoiceField(
            label=_("How it counts"),
            choices=[(key, say(words)) for key, words in ways.items()],
            initial=next(iter(ways), None),
            widget=forms.Select if len(ways) > 1 else forms.HiddenInput,
        )
        return bool(ways)

    def clean_amount(self) -> Expression:
        try:
            return harming.read_amount(self.cleaned_data["amount"])
        except Invalid as refusal:
            raise forms.ValidationError(refusal.message) from refusal


class HarmForm(PointsForm):
    prefix, title = "harm", _("Damage")

    def offer(self, characters: Sequence[Character]) -> bool:
        return self.offer_ways(self.ruleset.harms)

    def apply(self, deal: Deal) -> None:
        harming.harm(self.gm, deal, **self.cleaned_data)


class HealForm(PointsForm):
    prefix, title = "heal", _("Healing")

    def offer(self, characters: Sequence[Character]) -> bool:
        return self.offer_ways(self.ruleset.cures)

    def apply(self, deal: Deal) -> None:
        harming.heal(self.gm, deal, **self.cleaned_data)


class StateForm(DeedForm):
    prefix, title = "state", _("A state")

    status = forms.ChoiceField()
    lifted = forms.BooleanField(label=_("Remove it instead"), required=False)

    def offer(self, characters: Sequence[Character]) -> bool:
        states = [(str(one), capfirst(term(self.ruleset, one))) for one in self.ruleset.adjuster.states]
        self.fields["status"] = forms.ChoiceField(label=_("Which state"), choices=states)
        return bool(states)

    def apply(self, deal: Deal) -> None:
        harming.set_state(self.gm, deal, self.cleaned_data["status"], present=not self.cleaned_data["lifted"])


class RewardForm(DeedForm):
    prefix, title = "reward", _("Experience and money")

    experience = forms.IntegerField(
        label=_("Experience"), required=False, min_value=-MOST_EXPERIENCE, max_value=MOST_EXPERIENCE
    )
    money = forms.DecimalField(
        label=_("Money"),
        required=False,
        max_digits=12,
        decimal_places=2,
        help_text=_("A negative number takes away."),
    )
    shared = forms.BooleanField(label=SPLIT, required=False)

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["experience"] or self.cleaned_data["money"]):
            raise forms.ValidationError(_("Give some experience or some money."))

    def apply(self, deal: Deal) -> None:
        rewarding.reward(self.gm, deal, **{name: value for name, value in self.cleaned_data.items() if value})


class GearForm(DeedForm):
    prefix, title = "gear", _("Give a weapon or armor")

    piece = forms.ChoiceField()

    def offer(self, characters: Sequence[Character]) -> bool:
        self.pieces: dict[str, tuple[type[RuledGear], Gear]] = {}
        groups = []
        for title, model in ((_("Weapons"), Weapon), (_("Armor"), ArmorPiece)):
            offered = pickable(self.gm, model)
            some = {f"{model.KIND} {key}": (model, one) for key, one in offered.items()}
            self.pieces |= some
            groups.append((title, [(key, gear.name) for key, (_model, gear) in some.items()]))
        self.fields["piece"] = forms.ChoiceField(label=_("One for each"), choices=groups)
        return bool(self.pieces)

    def apply(self, deal: Deal) -> None:
        rewarding.give_gear(self.gm, deal, *self.pieces[self.cleaned_data["piece"]])


class ItemForm(DeedForm):
    prefix, title = "item", _("Give an item")

    name = forms.CharField(label=_("Which item"), max_length=100)
    quantity = forms.IntegerField(label=_("How many"), initial=1, min_value=1, max_value=LARGEST_STACK)
    weight_kg = forms.DecimalField(
        label=_("Weight of each (kg)"), required=False, min_value=0, max_digits=7, decimal_places=3
    )
    shared = forms.BooleanField(label=SPLIT, required=False)

    def clean_weight_kg(self) -> Decimal:
        return Decimal(self.cleaned_data["weight_kg"] or 0)

    def apply(self, deal: Deal) -> None:
        rewarding.give_item(self.gm, deal, **self.cleaned_data)


class TakeForm(DeedForm):
    prefix, title = "take", _("Take gear away")

    # Any name passes here: the action says who does not carry it.
    name = forms.CharField(label=_("What they lose"), max_length=100, strip=False, widget=forms.Select)
    quantity = forms.IntegerField(
        label=_("How many each"), required=False, min_value=1, help_text=_("If left blank: all of it.")
    )

    def offer(self, characters: Sequence[Character]) -> bool:
        names = sorted(
            {str(row) for one in characters for row in belongings(one)}, key=lambda n: (n.casefold(), n)
        )
        self.fields["name"].widget.choices = [(name, name) for name in names]
        return bool(names) or self.is_bound

    def apply(self, deal: Deal) -> None:
        rewarding.take_gear(self.gm, deal, **self.cleaned_data)


DEEDS = (HarmForm, HealForm, StateForm, RewardForm, GearForm, ItemForm, TakeForm)


class DealForm(StampedForm):
    who = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    party = forms.BooleanField(label=_("The whole party"), required=False)
    reason = forms.CharField(label=_("Why"), max_length=200, help_text=_("It goes into the chronicle."))

    def __init__(self, gm: Member, characters: Sequence[Character], data: QueryDict | None) -> None:
        super().__init__(gm, data)
        picked = self.data.get("deed")
        deeds = (deed(gm, characters, data if deed.prefix == picked else None) for deed in DEEDS)
        self.deeds = [deed for deed in deeds if deed.offered]
        self.deed = next((deed for deed in self.deeds if deed.is_bound), None)

    def clean_who(self) -> list[UUID]:
        return [forms.UUIDField().clean(one) for one in self.cleaned_data["who"] or ()]

    def clean(self) -> None:
        if self.deed is None:
            raise forms.ValidationError(_("Pick what happens."))

    def deal(self, party: Sequence[UUID]) -> Deal:
        values = self.cleaned_data
        return Deal({*values["who"], *(party if values["party"] else ())}, values["reason"], self.stamp)


class NotesForm(forms.Form):
    notes = LongText(label=_("GM's notes"), rows=8, max_length=50_000)
    version = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, notes: str, data: QueryDict | None) -> None:
        super().__init__(data, initial={"notes": notes})
        # Sending another form of the panel leaves the page, so the browser keeps a draft.
        self.fields["notes"].widget.attrs |= {"data-draft": True, "data-sent": self.is_bound}
