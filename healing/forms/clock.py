import re
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaign.calendar import LONGEST_MONTH, MOST_MONTHS, Calendar, Month
from campaign.forms.base import LongText
from campaign.models import Campaign
from healing.actions.pace import MOST_HOURS_A_DAY

MONTH_LINE = re.compile(r"(?P<name>.{1,40}?)\s*[:,;\s]\s*(?P<days>[0-9]{1,4})")


class SpanForm(forms.Form):
    """The button that goes to the next dawn wins over whatever the boxes hold."""

    days = forms.IntegerField(label=_("Days"), initial=1, required=False)
    hours = forms.IntegerField(label=_("Hours"), initial=0, required=False)
    to_dawn = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def span(self) -> dict[str, Any]:
        typed = self.cleaned_data
        return (
            {"to_dawn": True} if typed["to_dawn"] else {name: typed[name] or 0 for name in ("days", "hours")}
        )


class AdvanceForm(SpanForm):
    start = forms.IntegerField(widget=forms.HiddenInput)


class UndoForm(forms.Form):
    to = forms.IntegerField(widget=forms.HiddenInput)
    confirm = forms.BooleanField(required=False, widget=forms.HiddenInput)


class PaceForm(forms.Form):
    hours_a_day = forms.IntegerField(
        label=_("Game hours for each real day"),
        min_value=1,
        max_value=MOST_HOURS_A_DAY,
        help_text=_("At 24, a day passes each day. The clock rests while a fight is on."),
    )
    paused = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        # The buttons that pause and resume send no pace, so they cannot bring back an old one.
        self.fields["hours_a_day"].required = not self.is_bound or "hours_a_day" in self.data


class CalendarForm(forms.Form):
    kind = forms.ChoiceField(
        label=_("Calendar"),
        choices=[
            ("days", _("Just count the days")),
            ("real", _("The real one")),
            ("own", _("My own months")),
        ],
        widget=forms.RadioSelect,
    )
    months = LongText(
        label=_("My own months"),
        max_length=5000,
        rows=6,
        help_text=_("One on each line, with its days: “Thaw 30”."),
    )
    day = forms.IntegerField(label=_("Day"), required=False)
    month = forms.IntegerField(label=_("Month"), required=False)
    year = forms.IntegerField(label=_("Year"), required=False, min_value=-(10**6), max_value=10**6)

    def __init__(self, campaign: Campaign, data: QueryDict | None) -> None:
        now = campaign.dates
        today = dict(zip(("year", "month", "day"), now.date_of(campaign.now()) or (), strict=False))
        months = "\n".join(f"{month.name} {month.days}" for month in now.months)
        super().__init__(data, initial={"kind": now.kind, "months": months, **today})

    def clean_months(self) -> tuple[Month, ...]:
        months = []
        for number, line in enumerate(map(str.strip, self.cleaned_data["months"].splitlines()), 1):
            if found := MONTH_LINE.fullmatch(line):
                name, days = found["name"], int(found["days"])
            if line and not (found and 1 <= days <= LONGEST_MONTH):
                message = _(
                    "Line %(line)d needs a name of up to 40 letters, and then from 1 to %(most)d days."
                )
                raise forms.ValidationError(message % {"line": number, "most": LONGEST_MONTH})
            months += [Month(name=name, days=days)] if line else []
        if len(months) > MOST_MONTHS:
            raise forms.ValidationError(_("A year has at most %(most)d months.") % {"most": MOST_MONTHS})
        return tuple(months)

    def clean(self) -> None:
        typed = self.cleaned_data
        if self.errors:
            return
        if typed["kind"] == "own" and not typed["months"]:
            self.add_error("months", _("Name at least one month."))
            return
        self.calendar = Calendar(kind=typed["kind"], months=typed["months"])
        self.today = typed["year"], typed["month"], typed["day"]
        if typed["kind"] != "days" and None in self.today:
            raise forms.ValidationError(_("Say what day, month and year it is today in the game."))
