from collections.abc import Sequence
from datetime import time
from typing import Any
from uuid import UUID

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaign.documents.values import term
from campaign.models import Character
from campaign.rules import refusing
from healing.actions.routines import routine_version
from rulesets.core.gametime import HOUR, MINUTE
from rulesets.core.routines import Routine, Stretch
from rulesets.core.ruleset import AnyRuleSet

DAILY = "daily routine"  # no activity's key has a space
BLANK_ROWS = 2
SEEN = "seen_"


class RoutineForm(forms.Form):
    """One activity all day, or several. It starts with `ticked` chosen, and with the first one's routine."""

    def __init__(
        self,
        ruleset: AnyRuleSet,
        among: Sequence[Character],
        ticked: Sequence[Character],
        data: QueryDict | None,
    ) -> None:
        now = ticked[0].in_rules().routine.stretches if ticked else ()
        day = now if len(now) > 1 else ruleset.travel_routine.stretches
        initial: dict[str, Any] = {
            "characters": [str(one.pk) for one in ticked],
            "activity": DAILY if len(now) > 1 else now[0].activity if now else ruleset.activities[0],
        }
        for row, stretch in enumerate(day):
            initial[f"start_{row}"] = time(stretch.start // HOUR, stretch.start % HOUR // MINUTE)
            initial[f"activity_{row}"] = stretch.activity
        super().__init__(data, initial=initial)

        activities = [(key, term(ruleset, key)) for key in ruleset.activities]
        self.fields["characters"] = forms.MultipleChoiceField(
            label=_("Who"),
            choices=[(str(one.pk), one.name) for one in among],
            widget=forms.CheckboxSelectMultiple,
        )
        self.fields["activity"] = forms.ChoiceField(
            label=_("What they do"),
            choices=[*activities, (DAILY, _("A daily routine"))],
            widget=forms.RadioSelect,
        )
        for one in among:
            self.fields[f"{SEEN}{one.pk}"] = forms.IntegerField(
                widget=forms.HiddenInput, required=False, initial=routine_version(one.in_rules().routine)
            )
        sent = sum(name.startswith("start_") for name in data or ())
        self.rows = range(min(sent, 24) or len(day) + BLANK_ROWS)
        for row in self.rows:
            clock = forms.TimeInput({"type": "time"}, "%H:%M")
            self.fields[f"start_{row}"] = forms.TimeField(label=_("From"), required=False, widget=clock)
            self.fields[f"activity_{row}"] = forms.ChoiceField(label=_("Activity"), choices=activities)

    def stretches(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"start_{row}"], self[f"activity_{row}"]) for row in self.rows]

    def clean(self) -> None:
        typed = self.cleaned_data
        if typed.get("activity") == DAILY and not any(typed.get(f"start_{row}") for row in self.rows):
            self.add_error("activity", _("Give the routine at least one time of day."))

    def replaces(self) -> dict[UUID, int]:
        seen = {UUID(pk): self.cleaned_data[f"{SEEN}{pk}"] for pk in self.cleaned_data["characters"]}
        return {pk: version for pk, version in seen.items() if version is not None}

    def routine(self) -> Routine:
        typed = self.cleaned_data
        if typed["activity"] != DAILY:
            return Routine.always(typed["activity"])
        stretches = [
            Stretch(start=start.hour * HOUR + start.minute * MINUTE, activity=typed[f"activity_{row}"])
            for row in self.rows
            if (start := typed[f"start_{row}"]) is not None
        ]
        with refusing("bad_routine"):
            return Routine(stretches=tuple(stretches))
