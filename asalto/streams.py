"""Serves event streams outside Django, so that an open page holds no thread and no database connection.

A streaming response would hold both, and there is too little framing here to need a library.
"""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

from campaign import lately, live

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Any, Any, Any], Awaitable[None]]

KEEPALIVE_SECONDS = 25  # under the idle timeout of common proxies
MOST_OF_A_USER = 100  # in one process. A page that is refused one fetches itself, and asks again, each minute
_OURS = {name.lower().encode(): name for name in (live.HEADER, live.USER_HEADER)}
_STREAM_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]
_REFUSAL_HEADERS = [(b"retry-after", b"60"), (b"cache-control", b"no-store"), (b"content-length", b"0")]
_open: set["Stream"] = set()
_held: Counter[str] = Counter()  # by user; only the event loop touches it


class Stream:
    def __init__(self, send: Send, page_began: str | None = None) -> None:
        self.send = send
        self.page_began = page_began
        self.loop = asyncio.get_running_loop()
        self.woken = asyncio.Event()
        self.ended = False

    def wake(self) -> None:
        """Safe from any thread. Changes that come close together make one message."""
        with suppress(RuntimeError):  # the loop has closed, and the page is gone with it
            self.loop.call_soon_threadsafe(self.woken.set)

    def end(self) -> None:
        self.ended = True
        self.wake()

    async def serve(self, seats: list[live.Seat], receive: Receive, since: int | None = None) -> None:
        _open.add(self)
        watcher = asyncio.create_task(self._end_on_disconnect(receive))
        try:
            with live.listening(seats, live.Listener(self.wake, self.end), since):
                await self.send({"type": "http.response.start", "status": 200, "headers": _STREAM_HEADERS})
                if self.page_began and lately.missed(self.page_began, seats):
                    self.woken.set()
                text = b"retry: 3000\n\n"
                while True:  # the first line goes out even if the end comes with the headers
                    await self.send({"type": "http.response.body", "body": text, "more_body": True})
                    text = await self._next()
                    if self.ended:
                        break
            await self.send({"type": "http.response.body"})
        finally:
            watcher.cancel()
            _open.discard(self)

    async def _next(self) -> bytes:
        try:
            await asyncio.wait_for(self.woken.wait(), KEEPALIVE_SECONDS)
        except TimeoutError:
            return b":\n\n"
        self.woken.clear()
        return b"data: changed\n\n"

    async def _end_on_disconnect(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self.end()


def with_streams(app: App) -> App:
    """Passes everything through, but turns a response that carries `live.HEADER` into a stream."""

    async def application(scope: Message, receive: Receive, send: Send) -> None:
        headers: dict[str, str] = {}
        since = live.latest_dismissal()

        async def intercept(message: Message) -> None:
            for name, value in message.get("headers", ()):
                if name.lower() in _OURS:
                    headers[_OURS[name.lower()]] = value.decode()
            if not headers:
                await send(message)

        await app(scope, receive, intercept)
        if not headers:
            return
        user = headers.get(live.USER_HEADER, "")
        if _held[user] >= MOST_OF_A_USER:
            await send({"type": "http.response.start", "status": 429, "headers": _REFUSAL_HEADERS})
            await send({"type": "http.response.body"})
            return
        seats = [live.Seat.parse(text) for text in headers[live.HEADER].split()]
        page_began = dict(parse_qsl(scope["query_string"].decode("latin-1"))).get("since")
        _held[user] += 1
        try:
            await Stream(send, page_began).serve(seats, receive, since)
        finally:
            _held[user] -= 1
            if not _held[user]:
                del _held[user]

    return application


def end_all() -> None:
    """Ends every open stream, so that the server can stop. Safe from a signal handler."""
    for stream in list(_open):
        stream.end()
