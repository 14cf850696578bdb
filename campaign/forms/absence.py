from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaign.actions.absence import borrowers_of
from campaign.models import Character, Member


def borrower_field(character: Character, label: object) -> "forms.ModelChoiceField[Member]":
    return forms.ModelChoiceField(
        borrowers_of(character),
        label=str(label),
        required=False,
        empty_label=_("Nobody"),
        initial=character.borrower_id if character.lent else None,
    )


class LoanForm(forms.Form):
    def __init__(self, character: Character, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.fields["borrower"] = borrower_field(character, _("Lent to"))


class AwayForm(forms.Form):
    back_on = forms.DateField(label=_("Back on"), widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))

    def __init__(self, member: Member, data: QueryDict | None) -> None:
        until = member.away_until if member.away else None
        super().__init__(data, initial={"back_on": until and until.astimezone(member.zone).date()})
        self.characters = list(member.characters.filter(retired=False, deleted=None))
        for one in self.characters:
            self.fields[f"lend_{one.pk}"] = borrower_field(one, _("Lend %(name)s to") % {"name": one.name})

    def loans(self) -> list[tuple[Character, forms.BoundField]]:
        return [(one, self[f"lend_{one.pk}"]) for one in self.characters]
