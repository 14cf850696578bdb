from dataclasses import asdict, fields
from datetime import datetime
from zoneinfo import ZoneInfo

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.zones import TimeZoneField
from campaign.models import Campaign
from combat.forms.rounds import RoundForm
from combat.tempo import MOST_GRACE_MINUTES, MOST_HOURS, Tempo

TO_THE_MINUTE = "%Y-%m-%dT%H:%M"


class TempoForm(forms.Form):
    deadline_hours = forms.IntegerField(
        label=_("Hours for each round"),
        help_text=_(
            "Then it resolves itself, with standing orders for the rest. Leave it blank for no deadline."
        ),
        required=False,
        min_value=1,
        max_value=MOST_HOURS,
    )
    deadline_time = forms.TimeField(
        label=_("Always at this time of day"),
        help_text=_("Optional, in the campaign's time zone. The deadline moves to the nearest such time."),
        required=False,
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
    )
    skips_weekends = forms.BooleanField(label=_("Saturdays and Sundays do not count"), required=False)
    time_zone = TimeZoneField(label=_("The campaign's time zone"), required=False)
    grace_minutes = forms.IntegerField(
        label=_("Minutes of grace after the last order"),
        help_text=_("For people to change their minds."),
        required=False,
        min_value=0,
        max_value=MOST_GRACE_MINUTES,
    )
    reviewed = forms.BooleanField(
        label=_("Let me review each round before the players see it"), required=False
    )
    pauses_for_dying = forms.BooleanField(
        label=_("Pause if an absent player's character starts dying"), required=False
    )
    pauses_for_silence = forms.BooleanField(
        label=_("Pause if nobody declares for two rounds"), required=False
    )

    def __init__(self, campaign: Campaign, tempo: Tempo, data: QueryDict | None) -> None:
        super().__init__(data, initial={**asdict(tempo), "time_zone": campaign.time_zone})

    def clean_grace_minutes(self) -> int:
        return self.cleaned_data["grace_minutes"] or 0

    def tempo(self) -> Tempo:
        return Tempo(**{one.name: self.cleaned_data[one.name] for one in fields(Tempo)})


class DeadlineForm(RoundForm):
    """A time with no offset is in the reader's zone."""

    deadline = forms.DateTimeField(
        label=_("This round's deadline"),
        widget=forms.DateTimeInput({"type": "datetime-local"}, TO_THE_MINUTE),
    )

    def __init__(self, zone: ZoneInfo, deadline: datetime | None, data: QueryDict | None) -> None:
        super().__init__(data, initial={"deadline": deadline and timezone.make_naive(deadline, zone)})
        self.zone = self.fields["deadline"].help_text = zone.key

    def full_clean(self) -> None:
        with timezone.override(self.zone):
            super().full_clean()
