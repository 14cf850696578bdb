from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaign.actions.carrying import LARGEST_STACK, belongings, count_of, counted
from campaign.actions.passing import receivers
from campaign.documents.values import show_money
from campaign.forms.stamped import StampedForm
from campaign.models import Character, Member
from rulesets.core.documents import Key

PARTY = "party"


class PassForm(StampedForm):
    """A box for each single thing and a number for each stack. The action says if one is gone."""

    receiver = forms.UUIDField(label=_("To whom"), widget=forms.Select)
    money = forms.DecimalField(required=False, min_value=0, max_digits=12, decimal_places=2)

    def __init__(self, member: Member, giver: Character, data: QueryDict | None) -> None:
        super().__init__(member, data)
        others = receivers(member).exclude(pk=giver.pk)
        self.fields["receiver"].widget.choices = [("", "—"), *others.values_list("pk", "name")]
        self.fields["money"].label = _("Money (of %(most)s)") % {"most": show_money(giver.money)}
        for row in belongings(giver):
            most = count_of(row)
            if most > 1 or f"some_{row.key}" in self.data:
                label = _("%(name)s (of %(most)s)") % {"name": row, "most": most}
                self.fields[f"some_{row.key}"] = forms.IntegerField(
                    label=label, required=False, min_value=0, max_value=LARGEST_STACK
                )
            elif most:
                self.fields[f"one_{row.key}"] = forms.BooleanField(label=str(row), required=False)
        if giver.money <= 0 and not self.data.get("money"):
            del self.fields["money"]
        self.order_fields([name for name in self.fields if name != "money"])

    def things(self) -> dict[Key, int | None]:
        sent = (name for name, value in self.data.items() if name.startswith(("one_", "some_")) and value)
        amounts = {name.partition("_")[2]: int(self.cleaned_data.get(name, 1) or 0) for name in sent}
        return {key: amount for key, amount in amounts.items() if amount}


class LootForm(StampedForm):
    def __init__(
        self,
        gm: Member,
        data: QueryDict | None,
        fallen: Sequence[Character],
        takers: Sequence[Character],
    ) -> None:
        super().__init__(gm, data)
        self.party = [one.pk for one in takers if not one.npc]
        people: list[Any] = [(str(one.pk), one.name) for one in takers]
        nobody, everyone = ("", _("Leave it")), [(PARTY, _("Split among the party"))] if self.party else []
        self.bodies = []
        for one in fallen:
            lots = [
                (row.key, counted(row, count_of(row)), people) for row in belongings(one) if count_of(row)
            ]
            if one.money > 0:
                lots.append((one.key, f"{capfirst(_('money'))}: {show_money(one.money)}", everyone + people))
            for key, label, choices in lots:
                self.fields[f"to_{key}"] = forms.ChoiceField(
                    label=label, required=False, choices=[nobody, *choices]
                )
            self.bodies.append((one, [self[f"to_{key}"] for key, _label, _choices in lots]))

    def shares(self) -> dict[Key, list[UUID]]:
        """What was picked and is no longer offered goes to nobody, for the action to refuse."""
        shares = {}
        for name, value in self.data.items():
            if name.startswith("to_") and value:
                picked = self.cleaned_data.get(name)
                if picked or name not in self.fields:
                    shares[name[3:]] = self.party if picked == PARTY else [UUID(picked)] if picked else []
        return shares
