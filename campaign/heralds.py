"""Tells members of an entry. The inbox stands above this app, so it adds itself here."""

from collections.abc import Callable, Collection

from campaign.models import Entry, Member

HERALDS: list[Callable[[Entry, Collection[Member], str], None]] = []


def herald(entry: Entry, members: Collection[Member], url: str) -> None:
    for tell in HERALDS:
        tell(entry, members, url)
