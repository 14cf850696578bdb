"""A version for a thing that has no counter of its own, such as one setting among a row's many."""

from zlib import crc32

from pydantic import BaseModel


def checksum(*parts: object) -> int:
    """It changes with these alone, so nothing else spoils an edit. It fits a client's signed 32 bits."""
    told = [one.model_dump_json() if isinstance(one, BaseModel) else one for one in parts]
    return crc32(repr(told).encode()) >> 1
