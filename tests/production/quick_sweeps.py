"""The site's settings, with its sweeps run every second."""

from asalto.settings import CELERY_BEAT_SCHEDULE
from tests.support.site_settings import *  # noqa: F403

for entry in CELERY_BEAT_SCHEDULE.values():
    if "options" in entry:
        entry["schedule"] = 1
