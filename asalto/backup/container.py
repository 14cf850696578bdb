"""The backup's file: a ZIP whose manifest says what it holds. docs/backup.md describes it."""

import hashlib
import json
import lzma
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import PureWindowsPath
from typing import IO, cast
from zipfile import BadZipFile, ZipFile

from pydantic import AwareDatetime, BaseModel

from accounts.refusals import Invalid

FORMAT, VERSION = "asalto-backup", 1
MANIFEST, SECRET_KEY, UPLOADS = "manifest.json", "secret_key", "uploads/"
LARGEST_MANIFEST = 2**30  # some seven million uploads
# What zipfile, its decompressors, json and pydantic raise on damaged bytes.
UNREADABLE = (BadZipFile, EOFError, OSError, RuntimeError, ValueError, lzma.LZMAError, zlib.error)


class Listing(BaseModel):
    columns: list[str]
    rows: int


class Manifest(BaseModel):
    format: str = FORMAT
    version: int = VERSION
    asalto: str
    created: AwareDatetime
    migrations: list[tuple[str, str]]
    key_fingerprint: str
    tables: dict[str, Listing] = {}
    missing_uploads: list[str] = []
    sha256: dict[str, str] = {}

    @property
    def uploads(self) -> list[str]:
        return [name.removeprefix(UPLOADS) for name in self.sha256 if name.startswith(UPLOADS)]


def table_file(table: str) -> str:
    return f"tables/{table}.jsonl"


def is_safe(name: str) -> bool:
    """Whether it stays inside the folder that it is joined to, on any system."""
    steps_out = {"", ".", ".."} & set(name.split("/"))
    return not (steps_out or {"\\", "\0"} & set(name) or PureWindowsPath(name).drive)


def damaged(cause: str) -> Invalid:
    return Invalid("damaged_backup", f"The backup is damaged: {cause}.")


def too_new(asalto: object) -> Invalid:
    message = f"The backup comes from a newer Asalto ({asalto}) than this one. Upgrade, then restore it."
    return Invalid("newer_backup", message)


def add_member(archive: ZipFile, manifest: Manifest, name: str, blocks: Iterable[bytes]) -> None:
    digest = hashlib.sha256()
    with archive.open(name, "w", force_zip64=True) as member:
        for block in blocks:
            digest.update(block)
            member.write(block)
    manifest.sha256[name] = digest.hexdigest()


class Backup:
    """An open backup. `verify` comes before any use of its members."""

    def __init__(self, file: IO[bytes]) -> None:
        with _reading("it is cut short, or is not a file that `asalto backup` wrote"):
            self.archive = ZipFile(file)
        with _reading("its manifest cannot be read"):
            self.manifest = self._read_manifest()

    def _read_manifest(self) -> Manifest:
        stated = None
        if MANIFEST in self.archive.namelist():
            with self.archive.open(MANIFEST) as member:
                stated = json.loads(member.read(LARGEST_MANIFEST))
        if not isinstance(stated, dict) or stated.get("format") != FORMAT:
            message = "It is not a backup of a site. For an exported campaign, use `asalto import`."
            raise Invalid("not_a_backup", message)
        if isinstance(stated.get("version"), int) and stated["version"] > VERSION:
            raise too_new(stated.get("asalto"))
        return Manifest.model_validate(stated)

    def verify(self) -> None:
        held, manifest = set(self.archive.namelist()) - {MANIFEST}, self.manifest
        for name in sorted(held):
            if not (is_safe(name) and is_safe(name.removeprefix(UPLOADS))):
                raise damaged(f"{name!r} is not a safe path")
        if lacking := {*manifest.sha256, *map(table_file, manifest.tables)} - held:
            raise damaged(f"it lacks {min(lacking)!r}")
        if strays := held - manifest.sha256.keys():
            raise damaged(f"its manifest does not list {min(strays)!r}")
        for name, stated in manifest.sha256.items():
            with _reading(f"{name!r} cannot be read"), self.archive.open(name) as member:
                digest = hashlib.file_digest(cast(BufferedIOBase, member), "sha256")
            if digest.hexdigest() != stated:
                raise damaged(f"{name!r} does not match its checksum")


def blocks_of(file: IO[bytes]) -> Iterator[bytes]:
    return iter(lambda: file.read(2**20), b"")


@contextmanager
def _reading(cause: str) -> Iterator[None]:
    try:
        yield
    except UNREADABLE:
        raise damaged(cause) from None
