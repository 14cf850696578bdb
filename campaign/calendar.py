"""Game time in words. A calendar only names the days: the clock itself is a count of seconds."""

from datetime import date
from typing import Annotated, Literal, Self

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from pydantic import Field

from rulesets.core.documents import Document
from rulesets.core.gametime import DAY, HOUR, MINUTE

MOST_MONTHS = 60
LONGEST_MONTH = 1000


class Month(Document):
    name: Annotated[str, Field(min_length=1, max_length=40)]
    days: Annotated[int, Field(ge=1, le=LONGEST_MONTH)]


class Calendar(Document):
    """Days by their number, the real calendar, or the GM's own months."""

    kind: Literal["days", "real", "own"] = "days"
    months: Annotated[tuple[Month, ...], Field(max_length=MOST_MONTHS)] = ()
    offset: int = 0  # from the campaign's day to the calendar's: a date's ordinal, or days since its year 0

    def placed(self, game_time: int, year: int, month: int, day: int) -> Self:
        """With that game time on that date. Raises ValueError if the calendar has no such date."""
        if self.kind == "real":
            ordinal = date(year, month, day).toordinal()
        elif 1 <= month <= len(self.months) and 1 <= day <= self.months[month - 1].days:
            ordinal = year * self._year + sum(one.days for one in self.months[: month - 1]) + day - 1
        else:
            raise ValueError("no such date")
        return self.model_copy(update={"offset": ordinal - game_time // DAY})

    def date_of(self, game_time: int) -> tuple[int, int, int] | None:
        """Year, month and day. None with no months, or outside the real calendar's years."""
        ordinal = self.offset + game_time // DAY
        if self.kind == "real" and 1 <= ordinal <= date.max.toordinal():
            return date.fromordinal(ordinal).timetuple()[:3]
        if self.kind == "own":
            year, day = divmod(ordinal, self._year)
            for number, month in enumerate(self.months, 1):
                if day < month.days:
                    return year, number, day + 1
                day -= month.days
        return None

    def show_day(self, game_time: int) -> str:
        if (found := self.date_of(game_time)) is None:
            return _("Day %(day)d") % {"day": game_time // DAY + 1}
        if self.kind == "real":
            return date_format(date(*found))
        year, month, day = found
        return _("%(day)d %(month)s %(year)d") % {
            "day": day,
            "month": self.months[month - 1].name,
            "year": year,
        }

    def show(self, game_time: int) -> str:
        return f"{self.show_day(game_time)}, {show_hour(game_time)}"

    @property
    def _year(self) -> int:
        return sum(month.days for month in self.months)


def show_hour(game_time: int) -> str:
    return f"{game_time % DAY // HOUR:02}:{game_time % HOUR // MINUTE:02}"


def show_span(seconds: int) -> str:
    """To the minute, rounding up. Django's `timesince` would count in real weeks and months."""
    minutes = -(-seconds // MINUTE)
    days, hours, minutes = minutes * MINUTE // DAY, minutes // 60 % 24, minutes % 60
    parts = [
        (days, ngettext("%d day", "%d days", days)),
        (hours, ngettext("%d hour", "%d hours", hours)),
        (minutes, ngettext("%d minute", "%d minutes", minutes)),
    ]
    return ", ".join(words % number for number, words in parts if number)
