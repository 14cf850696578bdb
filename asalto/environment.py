"""Reads and checks the operator's environment variables. An empty one counts as unset.

django-environ only parses the URLs: its casts would take a misspelled flag for false, in silence.
"""

import os
import re
from collections.abc import Collection
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

from environ import Env


class BadSetting(SystemExit):
    """Ends whichever program loaded the settings with this message, and no traceback."""

    def __init__(self, message: str) -> None:
        super().__init__(f"asalto: {message}")


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def flag(name: str) -> bool:
    value = text(name).lower()
    if value not in {"", "0", "false", "no", "off", "1", "true", "yes", "on"}:
        raise BadSetting(f"{name} must be 1 or 0, not {value!r}.")
    return value in {"1", "true", "yes", "on"}


def choice(name: str, options: Collection[str], default: str) -> str:
    if (value := text(name).lower() or default) not in options:
        raise BadSetting(f"{name} must be one of {', '.join(options)}, not {value!r}.")
    return value


def count(name: str) -> int:
    if not re.fullmatch("[0-9]{0,3}", value := text(name)):
        raise BadSetting(f"{name} must be a number from 0 to 999, not {value!r}.")
    return int(value or 0)


def rate(name: str, default: str) -> str | None:
    value = text(name).lower() or default
    if not re.fullmatch("off|[1-9][0-9]{0,8}/(second|minute|hour|day)", value):
        raise BadSetting(
            f"{name} must be off, or a rate such as {default} (or /second, /hour, /day), not {value!r}."
        )
    return None if value == "off" else value


def origins(name: str) -> list[str]:
    """As browsers send them: in lower case, and without the scheme's usual port."""
    found = []
    for word in words(name):
        parts = re.fullmatch(
            r"\*|([a-z][a-z0-9+.-]*)://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?", word.lower()
        )
        if parts is None:
            raise BadSetting(f"{name} must be *, or origins with no path, as in https://app.example.org")
        usual_port = {"http": ":80", "https": ":443"}.get(parts[1], "")
        found.append(parts[0].removesuffix("/").removesuffix(usual_port))
    return found


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word) for word in words(name)]
    except ValueError as error:
        raise BadSetting(f"{name} must list addresses or networks, as in 192.168.1.0/24: {error}.") from None


def url(name: str, schemes: Collection[str]) -> SplitResult | None:
    """The messages never repeat the value, which may hold a password."""
    if not text(name):
        return None
    try:
        parts = urlsplit(text(name))
        _ = parts.port
    except ValueError:
        raise BadSetting(f"{name} has a malformed host or port.") from None
    if not text(name).startswith(tuple(f"{scheme}://" for scheme in schemes)):
        raise BadSetting(f"{name} must start with {' or '.join(f'{scheme}://' for scheme in schemes)}")
    return parts


def public_url() -> SplitResult | None:
    parts = url("ASALTO_URL", ["https", "http"])
    if parts and (not parts.hostname or parts.path.strip("/")):
        raise BadSetting("ASALTO_URL must name a host and no path, as in https://asalto.example.org")
    return parts


def hosts() -> list[str]:
    names = words("ASALTO_ALLOWED_HOSTS")
    if public := public_url():
        names.append(f"[{public.hostname}]" if "[" in public.netloc else str(public.hostname))
    return names


def https_only(*, has_https: bool) -> bool:
    if (wanted := flag("ASALTO_HTTPS_ONLY")) and not has_https:
        raise BadSetting("ASALTO_HTTPS_ONLY needs an ASALTO_URL that starts with https://")
    return wanted


def broker_url() -> str:
    return text("REDIS_URL") if url("REDIS_URL", ["redis", "rediss"]) else ""


def require_redis(what: str) -> None:
    if not broker_url():
        raise BadSetting(
            f"{what} needs REDIS_URL: without Redis, processes share no tasks, live updates or rate limits. "
            "Set it, or run plain `asalto serve`, which does everything in one process."
        )


def database(data_dir: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": data_dir / "asalto.sqlite3"}
    if url("DATABASE_URL", ["postgres", "postgresql", "sqlite"]):
        config = Env.db_url_config(text("DATABASE_URL"))
        if config["NAME"] in {"", ":memory:"}:
            raise BadSetting("DATABASE_URL must end with the name of a database.")
    defaults: dict[str, Any] = {"connect_timeout": 10}
    if config["ENGINE"].endswith("sqlite3"):
        # Without all three, concurrent writers fail with "database is locked" instead of queuing.
        defaults = {"init_command": "PRAGMA journal_mode=WAL", "transaction_mode": "IMMEDIATE", "timeout": 20}
        # Some builds of SQLite would answer a commit before it is on the disk.
        defaults["init_command"] += "; PRAGMA synchronous=FULL"
    options = defaults | config.get("OPTIONS", {})
    return {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True, **config, "OPTIONS": options}


def mail_server() -> dict[str, Any]:
    """Django's EMAIL_* settings, or nothing if the operator has no mail server."""
    parts = url("EMAIL_URL", ["smtp", "smtp+tls", "smtp+ssl"])
    if parts is None:
        return {}
    if not parts.hostname:
        raise BadSetting("EMAIL_URL must name the mail server, as in smtp+tls://user:password@example.org")
    config: dict[str, Any] = Env.email_url_config(text("EMAIL_URL"))
    usual_port = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}[parts.scheme]
    return config | {"EMAIL_PORT": parts.port or usual_port}
