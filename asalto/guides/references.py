"""The installed rule sets' references: each has a page, and perhaps a folder of more."""

import posixpath
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from django.urls import reverse

from asalto.guides.reading import FOLDER as GUIDES
from asalto.guides.reading import Guide, read_page
from rulesets.registry import installed

FOLDER = GUIDES.with_name("rules")  # beside the guides, in the wheel as in a checkout
LANGUAGE = "en"


def references() -> dict[str, Path]:
    """By name, such as `game` or `game/wounds`."""
    games = {ruleset.reference for ruleset in installed().values()}
    files = {file.relative_to(FOLDER).with_suffix("").as_posix(): file for file in FOLDER.rglob("*.md")}
    return {name: file for name, file in files.items() if name.partition("/")[0] in games}


def read_reference(name: str) -> Guide:
    served = references()
    return read_page(served[name], partial(_address_of, served, name))


def _address_of(served: dict[str, Path], here: str, link: str) -> str | None:
    parts = urlsplit(link)
    if parts.scheme or not parts.path:
        return link
    name = posixpath.normpath(posixpath.join(posixpath.dirname(here), parts.path)).removesuffix(".md")
    return reverse("reference", args=[name], fragment=parts.fragment or None) if name in served else None
