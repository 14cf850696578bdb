"""A record's `fields`, given with `extra`, follow its message as key=value, or are keys of its JSON."""

import json
import logging
import re
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from django.conf import settings
from django.http import HttpRequest

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_PAST_THE_HOST = re.compile(r"(://[^/?#\s]*)[/?#]\S*")


def route_of(request: HttpRequest) -> str:
    """With its blanks unfilled, since a path can be an invitation or a password reset."""
    if match := request.resolver_match:
        return "/" + match.route.removeprefix("^")
    if request.path in {"/healthz", "/readyz", "/readyz/web"}:  # answered before any route is looked for
        return request.path
    return "/static/*" if request.path.startswith(settings.STATIC_URL) else "(none)"


class RequestFilter(logging.Filter):
    """Gives each line its request's id, and takes the path and the referrer out of Django's own lines."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest) and isinstance(record.args, tuple):
            path = request.path.encode("unicode_escape").decode()  # as Django logs it
            record.args = tuple(route_of(request) if one == path else _origins(one) for one in record.args)
        if found := getattr(request, "log_id", None) or request_id.get():
            record.fields = {**_fields(record), "request": found}
        return True


class PlainFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        pairs = "".join(f" {key}={value}" for key, value in _fields(record).items() if value is not None)
        return f"{self.formatTime(record)} {record.levelname} {record.name}: {record.message}{pairs}"


class JsonFormatter(logging.Formatter):
    """Not every attribute of the record: Django's and Celery's hold whole requests and arguments."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": record.getMessage(),
            **_fields(record),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def _fields(record: logging.LogRecord) -> dict[str, Any]:
    return getattr(record, "fields", {})


def _origins(value: object) -> object:
    return _PAST_THE_HOST.sub(r"\1", value) if isinstance(value, str) else value
