"""A fight's tempo, and the arithmetic of its deadlines. Spans are real time, whatever the clocks do."""

from calendar import SATURDAY
from dataclasses import asdict, dataclass, fields
from datetime import UTC, date, datetime, time, timedelta
from typing import Self
from zoneinfo import ZoneInfo

from campaign.models import Campaign
from campaign.versions import checksum
from combat.models import Encounter

MOST_HOURS = 30 * 24
MOST_GRACE_MINUTES = 24 * 60
A_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Tempo:
    """The encounter's columns of the same names."""

    deadline_hours: int | None = 48
    deadline_time: time | None = None
    skips_weekends: bool = False
    grace_minutes: int = 0
    reviewed: bool = False
    pauses_for_dying: bool = True
    pauses_for_silence: bool = True

    @classmethod
    def of(cls, encounter: Encounter) -> Self:
        return cls(**{one.name: getattr(encounter, one.name) for one in fields(cls)})

    @classmethod
    def usual_in(cls, campaign: Campaign) -> Self:
        """That of its last fight with deadlines."""
        last = campaign.encounters.exclude(deadline_hours=None).first()
        return cls.of(last) if last else cls()

    def apply_to(self, encounter: Encounter) -> None:
        for name, value in asdict(self).items():
            setattr(encounter, name, value)

    def deadline(self, start: datetime, zone: ZoneInfo) -> datetime | None:
        """For a round that opens then."""
        if self.deadline_hours is None:
            return None
        span = timedelta(hours=self.deadline_hours)
        if self.deadline_time is None:
            return self.after(start, span, zone)
        # To the nearest day, so that a round which opens at one deadline is not given a day too many.
        earliest = self.after(start, span - min(span, A_DAY) / 2, zone)
        day = earliest.astimezone(zone).date()
        while self._rests(day) or _at(day, self.deadline_time, zone) < earliest:
            day += A_DAY
        return _at(day, self.deadline_time, zone)

    def after(self, start: datetime, span: timedelta, zone: ZoneInfo) -> datetime:
        """When that much time that counts has passed."""
        now = start.astimezone(UTC)
        while True:
            day = now.astimezone(zone).date()
            midnight = _at(day + A_DAY, time(), zone)
            if not self._rests(day):
                if now + span <= midnight:
                    return now + span
                span -= midnight - now
            now = midnight

    def between(self, start: datetime, end: datetime, zone: ZoneInfo) -> timedelta:
        """How much of that time counts."""
        now, counted = start.astimezone(UTC), timedelta()
        while now < end:
            day = now.astimezone(zone).date()
            until = min(_at(day + A_DAY, time(), zone), end)
            counted += timedelta() if self._rests(day) else until - now
            now = until
        return counted

    def _rests(self, day: date) -> bool:
        return self.skips_weekends and day.weekday() >= SATURDAY


def tempo_version(encounter: Encounter) -> int:
    """Of all that its form sets."""
    return checksum(Tempo.of(encounter), encounter.campaign.time_zone)


def _at(day: date, hour: time, zone: ZoneInfo) -> datetime:
    """An hour that the clocks skip comes an hour later, and one that they repeat comes the first time."""
    return datetime.combine(day, hour, zone).astimezone(UTC)
