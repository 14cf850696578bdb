from collections.abc import Iterable
from typing import Any

from django import forms
from django.db.models import Model


class RowField(forms.ChoiceField):
    """One of the rows that the reader may see, or none. A hidden one is refused like an unknown one."""

    rows: dict[str, Model]

    def __init__(self, *, unknown: Any, **options: Any) -> None:
        super().__init__(required=False, error_messages={"invalid_choice": unknown}, **options)

    def offer(self, rows: Iterable[Model], *, blank: str) -> None:
        self.rows = {str(one.pk): one for one in rows}
        self.choices = [("", blank), *((pk, str(one)) for pk, one in self.rows.items())]

    def clean(self, value: Any) -> Model | None:
        return self.rows.get(super().clean(value))
