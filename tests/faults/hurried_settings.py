"""The site's settings, with the two sweeps that these tests wait for run twice a second."""

from asalto.settings import CELERY_BEAT_SCHEDULE
from tests.support.site_settings import *  # noqa: F403

for name in ("resolve-ready-rounds", "send-webhooks"):
    CELERY_BEAT_SCHEDULE[name]["schedule"] = 0.5
