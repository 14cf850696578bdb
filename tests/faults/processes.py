"""Web processes, workers and beats that share the test's database, and that end with the test."""

import json
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import mkdtemp

from django.conf import settings

from tests.support.site import PATIENCE, Site

ROOT = Path(__file__).parents[2]
SENDING_WEBHOOKS = {"ASALTO_WEBHOOKS_OFF": "0", "ASALTO_WEBHOOK_NETWORKS": "127.0.0.1/32"}


class Processes:
    def __init__(self, stack, folder, database_url):
        self.stack, self.folder, self.database_url = stack, folder, database_url

    def _site(self, env):
        site = Site(Path(mkdtemp(dir=self.folder)))
        site.env |= {"DATABASE_URL": self.database_url, "ASALTO_SECRET_KEY": settings.SECRET_KEY, **env}
        return site

    def web(self, **env):
        site = self.stack.enter_context(closing(self._site(env)))
        site.start()
        return site

    def celery(self, *args, redis, **env):
        hurried = {"DJANGO_SETTINGS_MODULE": "tests.faults.hurried_settings", "PYTHONPATH": str(ROOT)}
        hurried["CELERY_SKIP_CHECKS"] = "1"  # they would load every view
        site = self._site({"REDIS_URL": redis.url, **hurried, **env})
        command = [sys.executable, "-m", "celery", "-A", "asalto", *args]
        process = subprocess.Popen(command, env=site.env, cwd=site.cwd)
        self.stack.callback(kill, process)
        return process

    def worker(self, redis, **env):
        return self.celery("worker", "--pool=solo", "--without-mingle", redis=redis, **env)


def kill(process):
    """With SIGKILL."""
    process.kill()
    process.wait(PATIENCE)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.05)


def api_post(token, body, key):
    """The arguments of a request, for `Site.request` or for a connection's."""
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json", "Idempotency-Key": key}
    return {"method": "POST", "body": json.dumps(body), "headers": headers}
