"""Finds the programs that some tests need and that uv cannot install."""

import os
import shutil
from pathlib import Path

import pytest


def find_chromium():
    usual = ["chromium-headless-shell", "chromium", "chromium-browser"]  # the first starts far sooner
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else usual
    found = next(filter(None, map(shutil.which, names)), None)
    return found or missing("Chromium is not installed, or CHROMIUM does not name it")


def find_postgres():
    """The directory of the server's programs, which Debian keeps off the PATH."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return installed[-1].parent if installed else missing("PostgreSQL is not installed")


def find_redis():
    return shutil.which("redis-server") or missing("Redis is not installed")


def find_gettext():
    return shutil.which("xgettext") or missing("GNU gettext is not installed")


def find_openssl():
    return shutil.which("openssl") or missing("OpenSSL is not installed")


def missing(reason):
    if os.environ.get("CI"):
        pytest.fail(f"{reason}, and CI skips nothing")
    pytest.skip(reason)
