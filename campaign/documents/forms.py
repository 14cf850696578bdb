"""A form for any of a rule set's documents."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.http import QueryDict
from pydantic import ValidationError

from campaign.documents.fields import form_field
from campaign.documents.rows import Rows
from campaign.documents.shapes import Holds, shape_of
from campaign.rules import causes_of, explain, say
from rulesets.core.documents import Document
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.state import AnyCharacter


@dataclass
class Group:
    title: str
    tucked: bool
    fields: list[forms.BoundField] = field(default_factory=list)


class DocumentForm(forms.Form):
    """Once valid, `values` holds what was typed, and `document` the validated whole."""

    template_name = "campaign/forms/document.html"
    values: dict[str, Any]
    document: Any

    def __init__(
        self,
        ruleset: AnyRuleSet,
        document_type: type[Document],
        data: QueryDict | None,
        *,
        prefix: str,
        editing: Document | None = None,
        of: AnyCharacter | None = None,
    ) -> None:
        initial = editing.model_dump(mode="json") if editing else {}
        super().__init__(data, prefix=prefix, initial=initial)
        self.document_type = document_type
        self.lists: dict[str, Rows] = {}
        for name, label in document_type.labels().items():
            info = document_type.model_fields[name]
            if shape_of(info).holds in (Holds.ROWS, Holds.NAMED):
                self.lists[name] = Rows(ruleset, info, label, data, self.add_prefix(name), initial.get(name))
            else:
                self.fields[name] = form_field(ruleset, info, label, of)

    def groups(self) -> list[Group]:
        groups: dict[tuple[str, bool], Group] = {}
        labels = self.document_type.labels()
        for bound in self:
            if getattr(bound.field, "choices", True):  # with no gear there is nothing to tick
                title = say(labels[bound.name].group or "")
                tucked = labels[bound.name].tucked
                groups.setdefault((title, tucked), Group(title, tucked)).fields.append(bound)
        return list(groups.values())

    def clean(self) -> None:
        self.values = {name: value for name, value in self.cleaned_data.items() if value not in (None, "")}
        for name, value in self.values.items():
            if isinstance(value, list) and set(value) == set(self.initial.get(name, ())):
                self.values[name] = self.initial.get(name, value)  # check boxes have an order of their own
        for name, rows in self.lists.items():
            try:
                self.values[name] = rows.values()
            except forms.ValidationError as error:
                self.add_error(None, error)
        if not self.errors:
            self._validate(self.values)

    def _validate(self, values: Mapping[str, Any]) -> None:
        try:
            self.document = self.document_type.model_validate(values)
        except ValidationError as error:
            for cause in causes_of(error):
                name = str(cause["loc"][0]) if cause["loc"] else ""
                if name in self.lists:
                    self.add_error(None, f"{self.lists[name].title}: {explain(cause)}")
                else:
                    self.add_error(name if name in self.fields else None, explain(cause))

    def labeled_values(self) -> dict[str, Any]:
        """Every field that people edit, blank ones at their defaults."""
        return {name: getattr(self.document, name) for name in self.document_type.labels()}
