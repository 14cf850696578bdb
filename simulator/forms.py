from django import forms
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from combat.models import Plan
from rulesets.simulation.tally import USUAL_RUNS
from simulator.actions import MOST_RUNS


class SimulationForm(forms.Form):
    other = forms.ModelChoiceField(Plan.objects.none(), label=_("Another prepared fight"), required=False)
    runs = forms.IntegerField(label=_("Runs"), min_value=1, max_value=MOST_RUNS, initial=USUAL_RUNS)
    seed = forms.CharField(
        label=_("Seed"),
        help_text=_("The same seed gives the same result. If left blank: a new one."),
        max_length=40,
        required=False,
    )

    def __init__(self, data: QueryDict | None, others: QuerySet[Plan]) -> None:
        super().__init__(data, label_suffix="")
        self.fields["other"].queryset = others  # type: ignore[attr-defined]
