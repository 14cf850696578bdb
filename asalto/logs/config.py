import logging
from typing import Any

from asalto.environment import choice

OURS = ["accounts", "asalto", "campaign", "combat", "healing", "notify", "simulator", "story", "webhooks"]


def logging_config(*, debug: bool) -> dict[str, Any]:
    levels = ["debug", "info", "warning", "error"]
    level = choice("ASALTO_LOG_LEVEL", levels, "info" if debug else "warning").upper()
    form = choice("ASALTO_LOG_FORMAT", ["plain", "json"], "plain")
    # Below a warning, libraries log each sweep, and addresses that hold secrets.
    libraries = max(logging.getLevelNamesMapping()[level], logging.WARNING)
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "filters": {"requests": {"()": "asalto.logs.lines.RequestFilter"}},
        "formatters": {
            "plain": {"()": "asalto.logs.lines.PlainFormatter"},
            "json": {"()": "asalto.logs.lines.JsonFormatter"},
        },
        "handlers": {
            "console": {"class": "logging.StreamHandler", "formatter": form, "filters": ["requests"]}
        },
        "root": {"handlers": ["console"], "level": libraries},
        "loggers": {
            **{package: {"level": level} for package in OURS},
            # Its default handlers would print twice, or mail the admins.
            "django": {"handlers": [], "level": libraries},
            "django.request": {"level": "WARNING" if debug else "ERROR"},
        },
    }
