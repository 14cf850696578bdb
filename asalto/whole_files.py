"""Files that appear whole or not at all, and that only their owner may read."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from accounts.refusals import Invalid


@contextmanager
def written_whole(path: Path) -> Iterator[IO[bytes]]:
    """A draft beside `path`, which takes its place if the block ends well."""
    try:
        if path.exists() and not path.is_file():
            raise Invalid("bad_path", f"Cannot write {path}: it is not a regular file.")
        target = path.resolve()
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".asalto-") as folder:
            draft = Path(folder, "draft")
            with private_file(draft) as file:
                yield file
            draft.replace(target)
        sync_folder(target.parent)
    except OSError as error:
        raise Invalid("bad_path", f"Cannot write {path}: {error.strerror}.") from None


@contextmanager
def private_file(path: Path) -> Iterator[IO[bytes]]:
    path.touch(mode=0o600)
    with path.open("w+b") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


def sync_folder(path: Path) -> None:
    """So that a rename outlasts a power cut. Windows and some network disks cannot do it."""
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
