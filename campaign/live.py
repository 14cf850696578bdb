"""Tells this process's open pages that their campaign has changed. They fetch the change themselves."""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self

from campaign import lately

# A view that allows a stream names its seats in this header, and the ASGI wrapper takes over.
HEADER = "X-Asalto-Stream"


class Seat(NamedTuple):
    """Who listens to which campaign."""

    campaign: str
    member: str
    gm: bool

    def __str__(self) -> str:
        return f"{self.campaign}:{self.member}:{self.gm:d}"

    @classmethod
    def parse(cls, text: str) -> Self:
        campaign, member, gm = text.split(":")
        return cls(campaign, member, gm == "1")


class Listener(NamedTuple):
    changed: Callable[[], None]
    dismissed: Callable[[], None]


_lock = threading.Lock()
_listeners: defaultdict[str, set[tuple[Seat, Listener]]] = defaultdict(set)


@contextmanager
def listening(seats: Iterable[Seat], listener: Listener) -> Iterator[None]:
    taken = set(seats)
    with _lock:
        for seat in taken:
            _listeners[seat.campaign].add((seat, listener))
    try:
        yield
    finally:
        with _lock:
            for seat in taken:
                _listeners[seat.campaign].discard((seat, listener))
                if not _listeners[seat.campaign]:
                    del _listeners[seat.campaign]


def announce(campaign: str, *, gm_only: bool, members: Collection[str] | None = None) -> None:
    """With `members`, only they and the GM hear of it."""
    lately.note(signal := lately.Signal(campaign, gm_only, members))
    for seat, listener in _listening_to(campaign):
        if signal.reaches(seat):
            listener.changed()


def dismiss(campaign: str, member: str) -> None:
    for seat, listener in _listening_to(campaign):
        if seat.member == member:
            listener.dismissed()


def _listening_to(campaign: str) -> list[tuple[Seat, Listener]]:
    with _lock:
        return list(_listeners.get(campaign, ()))
