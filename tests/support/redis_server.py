"""A real Redis that keeps nothing, for one test."""

import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from tests.support.ports import free_port
from tests.support.programs import find_redis
from tests.support.site import PATIENCE


class RedisServer:
    def __init__(self, folder):
        self.folder, self.port, self.process = folder, free_port(), None
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        """Empty, and on the same port each time."""
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--dir", self.folder]
        self.process = subprocess.Popen([find_redis(), *options])
        deadline = time.monotonic() + PATIENCE
        while True:
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self.port)):
                return
            assert self.process.poll() is None, "Redis stopped"
            assert time.monotonic() < deadline, "Redis never listened"
            time.sleep(0.01)

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait(PATIENCE)

    def freeze(self):
        """It takes connections and never answers, until it is stopped."""
        self.process.send_signal(signal.SIGSTOP)


@contextmanager
def running_redis(folder):
    server = RedisServer(folder)
    try:
        server.start()
        yield server
    finally:
        server.stop()
