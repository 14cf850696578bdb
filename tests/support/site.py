"""A real `asalto` process, as an operator would run it."""

import json
import os
import re
import signal
import subprocess
import sysconfig
import time
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

PATIENCE = 120  # seconds; only so that a broken test ends
SETTINGS = (
    "ASALTO_",
    "DATABASE_URL",
    "DJANGO_",
    "EMAIL_URL",
    "FORWARDED_",
    "REDIS_URL",
    "PYTHONPATH",
    "PYTHONUNBUFFERED",
)


class Reply(NamedTuple):
    status: int
    headers: object
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    def json(self):
        return json.loads(self.body)


class Site:
    def __init__(self, folder, databases=None):
        self.databases = databases
        self.program = Path(sysconfig.get_path("scripts"), "asalto")
        self.data_dir = folder / "data"
        self.cwd = folder / "cwd"
        self.cwd.mkdir()
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(SETTINGS)}
        self.env["ASALTO_DATA_DIR"] = str(self.data_dir)
        self.env["DJANGO_SETTINGS_MODULE"] = "tests.support.site_settings"
        self.env["ASALTO_WEBHOOKS_OFF"] = "1"  # so that no made-up address is ever looked up or called
        self.env["LANGUAGE"] = "es"  # the demo's, whatever the developer's locale
        self.process = None
        self.url = None  # with no trailing slash
        self._log = folder / "serve.log"

    @property
    def output(self):
        """All that the server has printed, on both streams."""
        return self._log.read_text(errors="replace")

    @property
    def logins(self):
        """The (username, password) pairs that `start("--demo")` printed."""
        table = re.search(r"Password\n(.+?)\n\n", self.output, re.DOTALL)[1]
        return [tuple(row.split()[-2:]) for row in table.splitlines()]

    def start(self, *options, from_nothing=False):
        """A first start finds an empty database already migrated, unless it is `from_nothing`."""
        self._furnish(from_nothing=from_nothing)
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [self.program, "serve", "--port", "0", *options],
                cwd=self.cwd,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self.wait_until(lambda: "Ctrl-C" in self.output)
        self.url = re.search(r"running at (\S+)/", self.output)[1]

    def _furnish(self, *, from_nothing):
        if self.databases and "DATABASE_URL" not in self.env:
            self.databases.furnish(self, from_nothing=from_nothing)

    def stop(self, how=signal.SIGINT):
        """Returns the exit status."""
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            print(self.output)  # pytest shows it if the test failed

    def close(self):
        self.kill()
        if self.databases:
            self.databases.clear_away(self)

    def run(self, *args):
        """Runs `asalto ARGS` on the same data."""
        self._furnish(from_nothing=True)
        return subprocess.run(
            [self.program, *args],
            cwd=self.cwd,
            env=self.env,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    def connect(self):
        return HTTPConnection(urlsplit(self.url).netloc, timeout=PATIENCE)

    def request(self, path, *, method="GET", body=None, headers=None):
        connection = self.connect()
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def sign_in(self, username, password):
        """Returns the headers that make a request as that user."""
        secret = "a" * 32
        form = urlencode({"login": username, "password": password, "csrfmiddlewaretoken": secret})
        headers = {"Cookie": f"csrftoken={secret}", "Content-Type": "application/x-www-form-urlencoded"}
        reply = self.request("/account/login/", method="POST", body=form, headers=headers)
        assert reply.status == 302, reply.text
        return {"Cookie": "; ".join(each.split(";")[0] for each in reply.headers.get_all("Set-Cookie"))}

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert self.process.poll() is None, f"The server stopped:\n{self.output}"
            assert time.monotonic() < deadline, f"It never happened:\n{self.output}"
            time.sleep(0.05)
