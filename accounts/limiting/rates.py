"""Rate limits, for the API and for pages. `settings.RATE_LIMITS` names them."""

import math
import time
from functools import cache
from threading import Lock

from django.conf import settings
from django.utils.translation import ngettext
from limits import RateLimitItem, parse
from limits.storage import MemoryStorage, RedisStorage, Storage
from limits.strategies import FixedWindowRateLimiter

from accounts.limiting.outages import IMPATIENT, outages_of
from accounts.refusals import TooMany

_rate = cache(parse)


def spend(limit: str, who: object) -> None:
    """Counts one use by a user's id or an address, and refuses it if it is one too many.

    It may call Redis, so it goes before any transaction.
    """
    rate = settings.RATE_LIMITS[limit]
    if rate and (wait := tally_at(settings.REDIS_URL).count(_rate(rate), f"{limit}/{who}")):
        message = ngettext(
            "Too many requests. Try again in %(seconds)s second.",
            "Too many requests. Try again in %(seconds)s seconds.",
            wait,
        )
        raise TooMany("rate_limited", message % {"seconds": wait}, wait=wait)


class Tally:
    """One process's view of the counts."""

    def __init__(self, url: str) -> None:
        self._outages = outages_of(url)
        self._redis = RedisStorage(url, key_prefix="asalto:rates", **IMPATIENT) if url else None
        self._memory = MemoryStorage()
        self._lock = Lock()  # MemoryStorage reads a count back outside its own

    def count(self, rate: RateLimitItem, key: str) -> int:
        """The seconds to wait, or 0 if this use is within the rate."""

        def locally() -> int:
            with self._lock:
                return _count(self._memory, rate, key)

        if (redis := self._redis) is None:
            return locally()
        return self._outages.either(lambda: _count(redis, rate, key), locally)


def _count(storage: Storage, rate: RateLimitItem, key: str) -> int:
    window = FixedWindowRateLimiter(storage)
    if window.hit(rate, key):
        return 0
    # Redis rounds what is left to the nearest second, so the next whole one is the first that is sure.
    left = window.get_window_stats(rate, key).reset_time - time.time()
    return min(math.ceil(max(left, 0) + 0.5), rate.get_expiry())


_making = Lock()
_tally_at = cache(Tally)


def tally_at(url: str) -> Tally:
    with _making:  # or the first requests, arriving together, would each count on their own
        return _tally_at(url)


def forget_local_counts() -> None:
    _tally_at.cache_clear()
