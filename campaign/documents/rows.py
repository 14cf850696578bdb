"""A document's list, such as its skills or feats, edited as a formset with some blank rows."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from pydantic.fields import FieldInfo

from campaign.documents.fields import form_field
from campaign.documents.shapes import Holds, limit, shape_of
from campaign.documents.values import term
from campaign.rules import say
from rulesets.core.documents import Label
from rulesets.core.ruleset import AnyRuleSet

BLANK_FIELDS = 6  # as whole rows: three short ones, or one long one


class Rows:
    def __init__(
        self,
        ruleset: AnyRuleSet,
        info: FieldInfo,
        label: Label,
        data: QueryDict | None,
        prefix: str,
        initial: Any,
    ) -> None:
        shape = shape_of(info)
        self.title, self.help = say(label.title), say(label.help or "")
        self.named = shape.holds is Holds.NAMED
        self.suggestions = {key: term(ruleset, key) for key in label.suggestions}
        fields: dict[str, forms.Field]
        if self.named:
            names = forms.TextInput({"list": f"{prefix}-suggestions"})
            fields = {
                "name": forms.CharField(label=_("Name"), max_length=60, widget=names),
                "value": forms.IntegerField(label=_("Bonus")),
            }
            rows = [
                {"name": self.suggestions.get(key, key), "value": n} for key, n in (initial or {}).items()
            ]
            initial = sorted(rows, key=lambda row: row["name"])
        else:
            fields = {
                name: form_field(ruleset, shape.of.model_fields[name], mark, None)
                for name, mark in shape.of.labels().items()
            }
        self.columns = list(fields)
        for one in fields.values():
            self.help += f" {one.label}: {one.help_text}" if one.help_text else ""  # once, not in every row
            one.required, one.help_text = False, ""
        most = limit(info, "max_length")
        row_form: type[forms.Form] = type("Row", (forms.Form,), fields)
        factory = forms.formset_factory(
            row_form, extra=max(BLANK_FIELDS // len(self.columns), 1), max_num=most, absolute_max=2 * most
        )
        self.formset = factory(data, prefix=prefix, initial=None if data is not None else initial)

    def values(self) -> Any:
        """What the document takes. A row is removed by clearing its first column."""
        for form in self.formset.extra_forms:  # in a new row, a blank name is an oversight
            if form.is_valid() and form.has_changed() and not form.cleaned_data[self.columns[0]]:
                form.add_error(self.columns[0], _("This row needs a name."))
        if not self.formset.is_valid():
            raise forms.ValidationError(_("%(list)s: check the marked rows.") % {"list": self.title})
        rows = [
            {name: value for name, value in form.cleaned_data.items() if value not in (None, "")}
            for form in self.formset
        ]
        rows = [row for row in rows if self.columns[0] in row]
        if not self.named:
            return rows
        names = [row["name"].casefold() for row in rows]
        if twice := next((row["name"] for row in rows if names.count(row["name"].casefold()) > 1), None):
            raise forms.ValidationError(
                _("%(list)s: “%(name)s” is there twice.") % {"list": self.title, "name": twice}
            )
        return {row["name"]: row.get("value", 0) for row in rows}
