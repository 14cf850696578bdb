from typing import Any

from django import forms


class LongText(forms.CharField):
    """Browsers count a line break as one character, and send it as two."""

    def __init__(self, *, rows: int = 4, required: bool = False, **options: Any) -> None:
        super().__init__(widget=forms.Textarea({"rows": rows}), required=required, **options)

    def to_python(self, value: Any) -> str | None:
        return super().to_python(value.replace("\r\n", "\n") if isinstance(value, str) else value)


class VersionForm(forms.Form):
    """Carries the version of the row that the page showed."""

    version = forms.IntegerField(widget=forms.HiddenInput)


class OptionalVersionForm(forms.Form):
    """For a form that is also taken without one, and then overwrites."""

    version = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def number(self) -> int | None:
        return self.cleaned_data["version"] if self.is_valid() else None
