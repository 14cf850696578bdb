"""A restore's files, which no transaction covers: written aside first, then moved in, or moved back."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from asalto.whole_files import private_file, sync_folder


class Staging(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self._asides: dict[Path, Path] = {}
        self._drafts: dict[Path, Path] = {}

    def add(self, folder: Path, name: str, content: IO[bytes]) -> None:
        """Inside `folder`, which may be a disk of its own, so that moving it in takes no space."""
        if folder not in self._asides:
            folder.mkdir(parents=True, exist_ok=True)
            aside = TemporaryDirectory(dir=folder, prefix=".asalto-", ignore_cleanup_errors=True)
            self._asides[folder] = Path(self.enter_context(aside))
        draft = self._drafts[folder / name] = self._asides[folder] / str(len(self._drafts))
        with private_file(draft) as file:
            shutil.copyfileobj(content, file)

    def move_in(self, undo: ExitStack) -> None:
        """Leaves in `undo` the way back. A file that it replaces is never absent, even for a moment."""
        for target, draft in self._drafts.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.exists():
                former = draft.with_suffix(".former")
                _keep(target, former)
                undo.callback(former.replace, target)
            else:
                undo.callback(target.unlink, missing_ok=True)
            draft.replace(target)
        for folder in {target.parent for target in self._drafts}:
            sync_folder(folder)


def _keep(file: Path, copy: Path) -> None:
    try:
        copy.hardlink_to(file)
    except OSError:  # not every disk has links
        shutil.copy2(file, copy)


@contextmanager
def undone_on_failure() -> Iterator[ExitStack]:
    with ExitStack() as undo:
        yield undo
        undo.pop_all()
