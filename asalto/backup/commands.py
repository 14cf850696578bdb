"""`asalto backup` and `asalto restore`, once Django is loaded: what they tell the operator."""

import sys
from pathlib import Path

from asalto.backup.container import SECRET_KEY, Manifest
from asalto.backup.keys import key_fingerprint
from asalto.backup.noticing import notice_restore
from asalto.backup.restoring import restore
from asalto.backup.saving import back_up


def back_up_to(path: Path) -> None:
    manifest = back_up(path)
    print(f"Wrote {path}: {_contents(manifest)}. It holds every secret of the site, so keep it private.")
    if SECRET_KEY not in manifest.sha256:
        print("ASALTO_SECRET_KEY is not in it. Keep that too, or a restore signs everyone out.")
    _warn_of_missing(manifest)


def restore_from(path: Path, *, replace: bool, drop_unsent: bool) -> None:
    manifest = restore(path, replace=replace, drop_unsent=drop_unsent)
    print(f"Restored the site as it was at {manifest.created:%Y-%m-%d %H:%M} UTC: {_contents(manifest)}.")
    notice_restore()
    if key_fingerprint() != manifest.key_fingerprint:
        remedy = "unset ASALTO_SECRET_KEY and restore again"
        if SECRET_KEY not in manifest.sha256:
            remedy = "set ASALTO_SECRET_KEY as it was there"
        _warn(f"The backup's site had another secret key, so everyone is signed out. To avoid it, {remedy}.")
    _warn_of_missing(manifest)


def _contents(manifest: Manifest) -> str:
    rows, uploads = sum(one.rows for one in manifest.tables.values()), len(manifest.uploads)
    return f"{rows:,} rows and {uploads:,} upload{'s' * (uploads != 1)}"


def _warn_of_missing(manifest: Manifest) -> None:
    for name in manifest.missing_uploads:
        _warn(f"The upload {name} was missing from the site, and is not in the backup.")


def _warn(message: str) -> None:
    print(message, file=sys.stderr)
