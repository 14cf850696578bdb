"""The site's settings, kept away from the developer's own data. mypy loads them too."""

import gc
import os
import tempfile

gc.set_threshold(50_000)  # at the usual 700, collecting garbage takes a tenth of the time

_data_dir = tempfile.TemporaryDirectory(prefix="asalto-tests-")

for _name in list(os.environ):
    if _name in {"EMAIL_URL", "REDIS_URL"} or _name.startswith("ASALTO_"):
        del os.environ[_name]
os.environ["ASALTO_DATA_DIR"] = _data_dir.name

from asalto.settings import *  # noqa: E402, F403
from asalto.settings import DATABASES, RATE_LIMITS  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
DATABASES["default"]["CONN_MAX_AGE"] = 0

RATE_LIMITS.update(writes=None, files=None, lookups=None)  # a crawl or a fuzzer outruns any person
WEBHOOKS_OFF = True  # a test that starts a receiver turns them on
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # or else every test client scans all the static files
