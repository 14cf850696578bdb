"""Tells open pages, in every process, that their campaign has changed. They fetch the change themselves."""

import threading
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self

from campaign import lately
from campaign.relay.sending import tell_other_processes

# A view that allows a stream names its seats in this header, and the ASGI wrapper takes over.
HEADER = "X-Asalto-Stream"
USER_HEADER = "X-Asalto-User"  # whose streams it counts among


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
# Apart from `lately`'s signals, or a busy site would push these out and so end streams as they open.
_dismissals: deque[tuple[int, str]] = deque([(0, "")], maxlen=1000)  # the latest members, numbered


def latest_dismissal() -> int:
    with _lock:
        return _dismissals[-1][0]


@contextmanager
def listening(seats: Iterable[Seat], listener: Listener, since: int | None = None) -> Iterator[None]:
    """`since` is `latest_dismissal()` from before the seats were read, so that none falls in between."""
    taken = set(seats)
    with _lock:
        for seat in taken:
            _listeners[seat.campaign].add((seat, listener))
        too_late = since is not None and _dismissed_since(since, {seat.member for seat in taken})
    try:
        if too_late:
            listener.dismissed()
        yield
    finally:
        with _lock:
            for seat in taken:
                _listeners[seat.campaign].discard((seat, listener))
                if not _listeners[seat.campaign]:
                    del _listeners[seat.campaign]


def announce(campaign: str, *, gm_only: bool, members: Collection[str] | None = None) -> None:
    """With `members`, only they and the GM hear of it."""
    announce_here(campaign, gm_only=gm_only, members=members)
    among = None if members is None else sorted(members)
    tell_other_processes("changed", campaign=campaign, gm_only=gm_only, members=among)


def dismiss(campaign: str, member: str) -> None:
    dismiss_here(campaign, member)
    tell_other_processes("dismissed", campaign=campaign, member=member)


def announce_here(campaign: str, *, gm_only: bool, members: Collection[str] | None) -> None:
    lately.note(signal := lately.Signal(campaign, gm_only, members))
    for seat, listener in _listening_to(campaign):
        if signal.reaches(seat):
            listener.changed()


def announce_gap_here() -> None:
    """Signals were lost. Every page hears alike, so that it says nothing of who missed what."""
    lately.note_gap()
    for listener in {listener for _seat, listener in everyone()}:
        listener.changed()


def dismiss_here(campaign: str, member: str) -> None:
    with _lock:
        _dismissals.append((_dismissals[-1][0] + 1, member))
    for seat, listener in _listening_to(campaign):
        if seat.member == member:
            listener.dismissed()


def everyone() -> list[tuple[Seat, Listener]]:
    with _lock:
        return [one for some in _listeners.values() for one in some]


def _dismissed_since(since: int, members: set[str]) -> bool:
    forgotten = _dismissals[0][0] > since + 1
    return forgotten or any(number > since and member in members for number, member in _dismissals)


def _listening_to(campaign: str) -> list[tuple[Seat, Listener]]:
    with _lock:
        return list(_listeners.get(campaign, ()))
