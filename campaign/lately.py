"""The signals of the last moments, so that a page can learn whether it missed one while it was loading."""

import os
import secrets
import threading
from collections import deque
from collections.abc import Callable, Collection, Iterable
from time import monotonic_ns
from typing import TYPE_CHECKING, NamedTuple

from django.http import HttpRequest, HttpResponseBase

if TYPE_CHECKING:
    from campaign.live import Seat

MOST_SIGNALS = 1000
LONGEST_LOAD_NS = 10 * 10**9  # an older page has other things to catch up with, such as its inbox

_BOOT, _STARTED = secrets.token_hex(8), monotonic_ns()


class Signal(NamedTuple):
    campaign: str
    gm_only: bool
    members: Collection[str] | None  # with these, only they and the GM hear it

    def reaches(self, seat: "Seat") -> bool:
        among = self.members is None or seat.member in self.members
        return seat.campaign == self.campaign and (seat.gm or (among and not self.gm_only))


_lock = threading.Lock()
_signals: deque[tuple[int, Signal]] = deque(maxlen=MOST_SIGNALS)
_last_gap = -1


def note(signal: Signal) -> None:
    """Comes before the listeners are told, so that one who is just arriving gets it one way or the other."""
    with _lock:
        _signals.append((_now(), signal))


def note_gap() -> None:
    """Anything may have changed up to now, with no signal."""
    global _last_gap
    _last_gap = _now()


def mark() -> str:
    """This moment, in this process. Unlike a count of signals, it says nothing of hidden ones."""
    return f"{_process()}.{_now()}"


def missed(since: str, seats: Iterable["Seat"]) -> bool:
    """Whether these seats had a signal after that mark. Where this process cannot know, they had."""
    process, _dot, digits = since.partition(".")
    if process != _process() or not (digits.isdecimal() and len(digits) < 20):
        return True
    with _lock:
        later = [signal for at, signal in _signals if at >= int(digits)]
    forgotten = len(later) == MOST_SIGNALS or int(digits) <= _last_gap
    if forgotten or not 0 <= _now() - int(digits) <= LONGEST_LOAD_NS:
        return True
    return any(signal.reaches(seat) for seat in seats for signal in later)


def marking(view: Callable[[HttpRequest], HttpResponseBase]) -> Callable[[HttpRequest], HttpResponseBase]:
    """Middleware. `Server-Timing` is the one header of a page that its scripts can read."""

    def respond(request: HttpRequest) -> HttpResponseBase:
        began = mark()
        response = view(request)
        if request.method == "GET" and response.get("Content-Type", "").startswith("text/html"):
            response["Server-Timing"] = f'began;desc="{began}"'
        return response

    return respond


def _process() -> str:
    return f"{_BOOT}-{os.getpid()}"  # forked workers share the first part


def _now() -> int:
    return monotonic_ns() - _STARTED
