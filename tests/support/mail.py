"""A real SMTP server on loopback, which a test can stop, stall or make refuse."""

import asyncio
from email import message_from_bytes, policy
from threading import Event

from aiosmtpd.controller import Controller

from tests.support.ports import free_port
from tests.support.site import PATIENCE


class MailServer:
    def __init__(self):
        self.port = free_port()
        self.received = []
        self.refusals = {}  # the reply to each address that it does not take
        self.answering = Event()
        self.answering.set()
        self.stalled = Event()
        self.hangs_up_on_quit = False
        self._controller = None

    def start(self):
        self._controller = Controller(self, hostname="127.0.0.1", port=self.port, ready_timeout=PATIENCE)
        self._controller.start()

    def stop(self):
        self.answering.set()
        if self._controller:
            self._controller.stop()
            self._controller = None

    @property
    def recipients(self):
        return [letter["To"] for letter in self.received]

    async def handle_RCPT(self, server, session, envelope, address, options):
        if not self.answering.is_set():
            self.stalled.set()
            await asyncio.to_thread(self.answering.wait, PATIENCE)
        if address in self.refusals:
            return self.refusals[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        content = envelope.content.replace(b"\r\n", b"\n")
        self.received.append(message_from_bytes(content, policy=policy.default))
        return "250 OK"

    async def handle_QUIT(self, server, session, envelope):
        if self.hangs_up_on_quit:
            server.transport.abort()
        return "221 Bye"
