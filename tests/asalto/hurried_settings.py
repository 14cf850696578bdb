"""The site's settings, with the nightly tasks run several times a second."""

from asalto.settings import CELERY_BEAT_SCHEDULE
from tests.support.site_settings import *  # noqa: F403

for entry in CELERY_BEAT_SCHEDULE.values():
    entry["schedule"] = 0.2
