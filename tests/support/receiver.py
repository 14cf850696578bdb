"""A webhook's other end, on loopback."""

import json
from collections import deque
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Event, Thread
from typing import NamedTuple

from tests.support.site import PATIENCE


class Call(NamedTuple):
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        call = Call(self.path, dict(self.headers), self.rfile.read(int(self.headers["Content-Length"] or 0)))
        self.server.calls.append(call)
        self.server.arrivals.put(call)
        with suppress(OSError):  # the site may hang up first
            if self.server.script:
                self.server.script.popleft()(self)
            else:
                self.reply(self.server.status)

    do_GET = do_POST

    def reply(self, status, body=b"", headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_args):
        pass


class Receiver(ThreadingHTTPServer):
    """It plays its `script`, an answer to a call, and then answers `status`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.calls, self.arrivals, self.script, self.status = [], Queue(), deque(), 200
        self.let_go = Event()
        self.url = f"http://127.0.0.1:{self.server_address[1]}/hook/a-channels-key"

    def server_bind(self):
        self.socket.bind(self.server_address)  # the parent's also looks its own name up
        self.server_address = self.socket.getsockname()

    def answer(self, status, body=b"", headers=None):
        self.script.append(lambda handler: handler.reply(status, body, headers))

    def stall(self):
        self.script.append(lambda handler: (self.let_go.wait(PATIENCE), handler.reply(200)))

    def next_call(self):
        return self.arrivals.get(timeout=PATIENCE)

    @property
    def types(self):
        return [call.json["type"] for call in self.calls]


@contextmanager
def receiving(tls=None):
    with Receiver() as receiver:
        if tls:
            receiver.socket = tls.wrap_socket(receiver.socket, server_side=True)
            receiver.url = receiver.url.replace("http:", "https:")
        Thread(target=receiver.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield receiver
        finally:
            receiver.let_go.set()
            receiver.shutdown()
