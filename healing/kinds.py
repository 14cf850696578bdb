"""What the clock and the infirmary write in the chronicle."""

from django.utils.translation import gettext_lazy as _

from campaign.chronicle import dealings
from campaign.chronicle.kinds import CONDITION_EDITED
from campaign.chronicle.writing import Kind

ADVANCED = Kind("clock.advanced", _("%(by)s moved the clock on by %(span)s."))
TIME_TOLD = Kind(
    "clock.told", _("Time passed for %(character)s."), told_by_events=True, routine_for_npcs=True
)
UNDONE = Kind("clock.undone", _("%(by)s turned the clock back by %(span)s."))
PACED = Kind("clock.paced", _("%(by)s set the clock to run by itself, at %(span)s for each real day."))
PAUSED = Kind("clock.paused", _("%(by)s paused the clock."))
CALENDAR_SET = Kind("clock.calendar", _("%(by)s changed the calendar."))

ROUTINE_SET = Kind("routine.set", _("%(by)s set what %(character)s does."), routine=True)
CARE_SET = Kind("care.set", _("%(by)s changed who looks after %(character)s."))
TREATED = Kind(
    "care.treated",
    _("%(by)s rolled for the care of %(character)s."),
    told_by_events=True,
    routine_for_npcs=True,
)
PLEADED = Kind("relief.asked", _("%(by)s asked the GM to let %(character)s return to action early."))
RELIEVED = Kind("relief.granted", _("%(by)s let %(character)s return to action early."))
REFUSED = Kind("relief.refused", _("%(by)s did not let %(character)s return to action early."))

# What an undo takes back along with a character's condition.
ON_CONDITIONS = [
    kind.key for kind in (CONDITION_EDITED, TIME_TOLD, CARE_SET, TREATED, RELIEVED, *dealings.ON_CONDITIONS)
]
