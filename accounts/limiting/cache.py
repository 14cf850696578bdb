"""Django's cache, where allauth counts sign-ins, shared through Redis and outliving its outages."""

from typing import Any

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache

from accounts.limiting.outages import IMPATIENT, outages_of


class SharedCache(BaseCache):
    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._outages = outages_of(url)
        self._redis = RedisCache(url, {**params, "OPTIONS": IMPATIENT})
        self._memory = LocMemCache(url, params)

    def _either(self, method: str, *args: Any) -> Any:
        return self._outages.either(
            lambda: getattr(self._redis, method)(*args), lambda: getattr(self._memory, method)(*args)
        )

    def add(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return bool(self._either("add", key, value, timeout, version))

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        return self._either("get", key, default, version)

    def set(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        self._either("set", key, value, timeout, version)

    def touch(self, key: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return bool(self._either("touch", key, timeout, version))

    def incr(self, key: Any, delta: int = 1, version: int | None = None) -> int:
        return int(self._either("incr", key, delta, version))

    def delete(self, key: Any, version: int | None = None) -> bool:
        return bool(self._either("delete", key, version))

    def clear(self) -> None:
        """Only the memory: Django would empty the whole Redis database, with Celery's queues."""
        self._memory.clear()
