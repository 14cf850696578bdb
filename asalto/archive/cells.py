"""One column's value, between the database and JSON. Reading raises ValueError or ValidationError."""

import json
import re
from collections.abc import Callable
from datetime import UTC, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from campaign.models.campaigns import Campaign
from combat.models import Encounter
from combat.tempo import MOST_GRACE_MINUTES, MOST_HOURS
from healing.actions.pace import MOST_HOURS_A_DAY
from rulesets.core.gametime import HOUR

MICROSECOND = timedelta(microseconds=1)
LONGEST_TEXT = 1_000_000  # where a column sets no limit

# Short of what PostgreSQL holds, so that a counter can still go up.
INTEGERS = {
    "SmallIntegerField": (-32_000, 32_000),
    "PositiveSmallIntegerField": (0, 32_000),
    "IntegerField": (-2 * 10**9, 2 * 10**9),
    "PositiveIntegerField": (0, 2 * 10**9),
    "BigIntegerField": (-(10**12), 10**12),
    "PositiveBigIntegerField": (0, 10**12),
}
# The limits that actions and forms keep, and the columns do not.
RANGES = {
    (Campaign, "pace"): (0, MOST_HOURS_A_DAY * HOUR),
    (Campaign, "game_time"): (0, 10**12),
    (Encounter, "deadline_hours"): (1, MOST_HOURS),
    (Encounter, "grace_minutes"): (0, MOST_GRACE_MINUTES),
}
PATTERNS = {"key": re.compile("[0-9a-f]{16}"), "secret": re.compile("[0-9a-f]{64}")}


def write_cell(field: Any, value: Any) -> Any:
    match value:
        case datetime():
            return value.astimezone(UTC).isoformat()
        case time():
            return value.isoformat()
        case timedelta():
            return value // MICROSECOND
        case Decimal():
            return f"{value:.{field.decimal_places}f}"
    return value


def read_cell(field: Any, raw: Any) -> Any:
    if raw is None:
        require(field.null)
        return None
    json_type, read = READERS[field.get_internal_type()]
    require(json_type in (object, type(raw)))
    value = read(field, raw)
    if field.choices:
        field.validate(value, None)
    field.run_validators(value)
    return value


def require(holds: object) -> None:
    if not holds:
        raise ValueError(_("a value is missing or of the wrong kind."))


def within(value: float, least: int, most: int) -> None:
    if not least <= value <= most:
        message = _("%(value)s is not from %(least)s to %(most)s.")
        raise ValueError(message % {"value": value, "least": least, "most": most})


def _integer(field: Any, raw: int) -> int:
    within(raw, *RANGES.get((field.model, field.name), INTEGERS[field.get_internal_type()]))
    return raw


def _text(field: Any, raw: str) -> str:
    if len(raw) > (most := field.max_length or LONGEST_TEXT):
        raise ValueError(_("it is longer than %(most)d characters.") % {"most": most})
    require(field.name not in PATTERNS or PATTERNS[field.name].fullmatch(raw))
    return raw


def _moment(field: Any, raw: str) -> datetime:
    moment = datetime.fromisoformat(raw)
    require(moment.tzinfo)
    moment = moment.astimezone(UTC)  # PostgreSQL takes no offset of 16 hours or more
    within(moment.year, 1970, 9998)  # any time zone can show it
    return moment


def _hour(field: Any, raw: str) -> time:
    hour = time.fromisoformat(raw)
    require(hour.tzinfo is None)
    return hour


def _span(field: Any, raw: int) -> timedelta:
    year = timedelta(days=366) // MICROSECOND
    within(raw, -year, year)
    return raw * MICROSECOND


def _document(field: Any, raw: Any) -> Any:
    json.dumps(raw, allow_nan=False)  # 1e999 parses, and no database takes it
    return raw


READERS: dict[str, tuple[type, Callable[[Any, Any], Any]]] = {
    **dict.fromkeys(INTEGERS, (int, _integer)),
    "BooleanField": (bool, lambda field, raw: raw),
    "CharField": (str, _text),
    "TextField": (str, _text),
    "DateTimeField": (str, _moment),
    "TimeField": (str, _hour),
    "DurationField": (int, _span),
    "DecimalField": (str, lambda field, raw: field.to_python(raw)),
    "JSONField": (object, _document),
}
