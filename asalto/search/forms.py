from typing import Any, cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from asalto.search.results import Results
from asalto.search.terms import LONGEST_QUERY, Terms
from campaign.access import visible_scenes
from campaign.folding import without_nul
from campaign.forms.picking import RowField
from campaign.models import Member


class QueryField(forms.CharField):
    """Django would refuse a NUL. Here it is one more character, which no text has."""

    def to_python(self, value: Any) -> str | None:
        return super().to_python(value and without_nul(value))

    def bound_data(self, data: Any, initial: Any) -> Any:
        return self.to_python(data)


class SearchForm(forms.Form):
    q = QueryField(required=False, max_length=LONGEST_QUERY)
    scene = RowField(label=_("Look in"), unknown=_("There is no such scene in this campaign."))

    def __init__(self, reader: Member, data: QueryDict) -> None:
        super().__init__(data)
        self.reader = reader
        scenes = visible_scenes(reader).only("title", "campaign")
        cast(RowField, self.fields["scene"]).offer(scenes, blank=gettext("The whole campaign"))

    def results(self) -> Results:
        """There are none while a field is wrong."""
        asked = self.cleaned_data if self.is_valid() else {}
        return Results(self.reader, Terms.read(asked.get("q", "")), asked.get("scene"))
