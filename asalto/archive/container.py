"""The zip around the data: its manifest, its checksums and its limits."""

import hashlib
import json
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from io import BufferedReader, RawIOBase
from typing import IO, Any, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from django.utils.translation import gettext as _
from pydantic_core import from_json

from accounts.refusals import Invalid

FORMAT, VERSION = "asalto-campaign", 1
MANIFEST = "manifest.json"
MB = 1024 * 1024
LARGEST_PIECE = 20 * MB  # a picture, a row or the manifest: what is held in memory at once


@dataclass(frozen=True)
class Limits:
    megabytes: int = 500  # of the file, and again of what it unpacks to
    rows: int = 500_000
    counted: bool = True  # whether it must fit what a campaign may hold


USUAL, LARGE = Limits(), Limits(megabytes=50_000, rows=20_000_000, counted=False)


def damaged(where: str, cause: object) -> Invalid:
    message = _("The file is damaged, at %(where)s: %(cause)s")
    return Invalid("damaged_file", message % {"where": where[:200], "cause": str(cause)[:300]}, field="file")


def newer(what: str) -> Invalid:
    message = _("The file comes from a newer version of Asalto (%(what)s). Upgrade this server first.")
    return Invalid("newer_file", message % {"what": what[:200]}, field="file")


def too_large(what: str, limit: str) -> Invalid:
    message = _("The file is too large: %(what)s is over the limit of %(limit)s.")
    return Invalid("large_file", message % {"what": what[:200], "limit": limit}, field="file")


def encode(value: Any) -> bytes:
    """One line, and always the same one: databases differ in how they order keys."""
    return json.dumps(value, sort_keys=True, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


class Packer:
    """Nothing in it depends on when or where it was written."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._checksums: dict[str, str] = {}

    def add(self, name: str, chunks: Iterable[bytes], *, compress: bool = True) -> None:
        info, checksum = ZipInfo(name), hashlib.sha256()
        info.compress_type, info.create_system = ZIP_DEFLATED if compress else ZIP_STORED, 3
        with self._archive.open(info, "w") as part:
            for chunk in chunks:
                checksum.update(chunk)
                part.write(chunk)
        self._checksums[name] = checksum.hexdigest()

    def finish(self) -> None:
        self.add(MANIFEST, [encode({"format": FORMAT, "version": VERSION, "sha256": self._checksums})])


class Unpacker:
    """Once made, every part has matched its checksum. A part's name is never used as a path."""

    def __init__(self, file: IO[bytes], limits: Limits) -> None:
        most = f"{limits.megabytes} MB"
        if file.seek(0, os.SEEK_END) > limits.megabytes * MB:
            raise too_large(_("its size"), most)
        self._archive = _open(file)
        parts = self._archive.infolist()
        # zipfile gives no more of a part than its declared size.
        if sum(one.file_size for one in parts) > limits.megabytes * MB:
            raise too_large(_("its unpacked size"), most)
        checksums = self._checksums()
        names = {one.filename for one in parts if not one.is_dir()} - {MANIFEST}
        if odd := names ^ checksums.keys():
            raise damaged(min(odd), _("the manifest and the parts do not agree."))
        self.line_counts = {name: self._verify(name, checksums[name]) for name in sorted(names)}
        if sum(n if name.startswith("tables/") else 1 for name, n in self.line_counts.items()) > limits.rows:
            raise too_large(_("the number of rows"), str(limits.rows))

    def read(self, name: str) -> bytes:
        with self._part(name) as part:
            return _bounded(name, part.read(LARGEST_PIECE + 1))

    def lines(self, name: str) -> Iterator[bytes]:
        if name in self.line_counts:  # an older file lacks the newer tables
            with self._part(name) as part:
                buffered = BufferedReader(cast(RawIOBase, part))  # zipfile's own readline is slow
                for line in iter(partial(buffered.readline, LARGEST_PIECE + 1), b""):
                    yield _bounded(name, line)

    def _checksums(self) -> dict[str, Any]:
        if MANIFEST not in self._archive.namelist():
            raise _foreign()
        try:
            manifest = from_json(self.read(MANIFEST))
        except ValueError as error:
            raise damaged(MANIFEST, error) from None
        if not isinstance(manifest, dict) or manifest.get("format") != FORMAT:
            raise _foreign()
        version, checksums = manifest.get("version"), manifest.get("sha256")
        if type(version) is int and version > VERSION:
            raise newer(f"{FORMAT} {version} > {VERSION}")
        if type(version) is not int or version < 1 or not isinstance(checksums, dict):
            raise damaged(MANIFEST, _("a value is missing or of the wrong kind."))
        return checksums

    def _verify(self, name: str, expected: object) -> int:
        checksum, lines, last = hashlib.sha256(), 0, b"\n"
        with self._part(name) as part:
            while chunk := part.read(MB):
                checksum.update(chunk)
                lines, last = lines + chunk.count(b"\n"), chunk[-1:]
        if checksum.hexdigest() != expected:
            raise damaged(name, _("it does not match its checksum."))
        return lines + (last != b"\n")

    @contextmanager
    def _part(self, name: str) -> Iterator[IO[bytes]]:
        try:
            # zipfile inflates the other methods without a bound.
            if self._archive.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise damaged(name, _("it is compressed in an unknown way."))
            with self._archive.open(name) as part:
                yield part
        except (BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError, zlib.error) as error:
            raise damaged(name, error) from None


def _open(file: IO[bytes]) -> ZipFile:
    try:
        return ZipFile(file)
    except (BadZipFile, NotImplementedError, OSError, ValueError):
        file.seek(0)
        if file.read(2) != b"PK":
            raise _foreign() from None
        message = _("The file is damaged or cut short. Download or copy it again.")
        raise Invalid("damaged_file", message, field="file") from None


def _bounded(name: str, piece: bytes) -> bytes:
    if len(piece) > LARGEST_PIECE:
        raise too_large(name, f"{LARGEST_PIECE // MB} MB")
    return piece


def _foreign() -> Invalid:
    return Invalid("foreign_file", _("This is not a campaign exported from Asalto."), field="file")
