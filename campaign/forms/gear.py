from collections.abc import Sequence

from django import forms
from django.http import QueryDict
from django.utils.html import format_html
from django.utils.translation import gettext as _

from campaign.catalog import armory, catalog
from campaign.documents.forms import DocumentForm
from campaign.documents.sheets import gear_facts
from campaign.models import Item, Member, RuledGear
from rulesets.core.documents import Gear
from rulesets.core.ruleset import AnyRuleSet


class CatalogForm(forms.Form):
    """With a `reader`, it offers what they may pick in the armory too. What is `carried` starts ticked."""

    def __init__(
        self,
        ruleset: AnyRuleSet,
        model: type[RuledGear],
        data: QueryDict | None,
        reader: Member | None = None,
        carried: Sequence[Gear] = (),
    ) -> None:
        own = {f"carried-{gear.key}": gear for gear in carried}
        super().__init__(data, prefix=model.KIND, initial={"picked": list(own)})
        self.catalog = own | (armory(reader, model) if reader else {}) | catalog(ruleset, model)
        choices = [
            (
                key,
                format_html(
                    "<span>{} <small>{}</small></span>", gear.name, " · ".join(gear_facts(ruleset, gear))
                ),
            )
            for key, gear in self.catalog.items()
        ]
        self.fields["picked"] = forms.MultipleChoiceField(
            label="",
            choices=choices,
            required=False,
            widget=forms.CheckboxSelectMultiple({"class": "catalog"}),
            error_messages={"invalid_choice": _("That choice is no longer there. Pick another.")},
        )

    def gear(self) -> list[Gear]:
        return [self.catalog[key] for key in self.cleaned_data["picked"]]


def gear_form(
    ruleset: AnyRuleSet, model: type[RuledGear], data: QueryDict | None, editing: Gear | None = None
) -> DocumentForm:
    form = DocumentForm(ruleset, model.document_type(ruleset), data, prefix="gear", editing=editing)
    form.fields["name"].required = True  # a scenario's gear may go unnamed, but a page must call it something
    form.order_fields([name for name in form.fields if name != "weight_kg"])
    return form


class ItemForm(forms.ModelForm[Item]):
    class Meta:
        model = Item
        fields = ["name", "quantity", "weight_kg"]
