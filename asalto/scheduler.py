"""Beat's scheduler. What is due is in the database, so it needs no file."""

import logging
from typing import Any

from celery import beat

logger = logging.getLogger(__name__)


class Scheduler(beat.Scheduler):
    """Logs an outage once, where Celery's logs two tracebacks for each task that it cannot send."""

    failing = False

    def apply_entry(self, entry: beat.ScheduleEntry, producer: Any = None) -> None:
        try:
            self.apply_async(entry, producer=producer, advance=False)
        except beat.SchedulingError as error:
            if not self.failing:
                logger.warning("Background work waits until Redis is back: %s", error)
            self.failing = True
        else:
            if self.failing:
                logger.warning("Redis is back, and background work goes on.")
            self.failing = False
