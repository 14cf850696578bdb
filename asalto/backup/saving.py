"""Writes the whole site, as it was at one moment, to one file."""

from importlib.metadata import version
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone

from accounts.models import User
from accounts.refusals import Conflict, Invalid
from asalto.backup import container, rows
from asalto.backup.container import Backup, Listing, Manifest, add_member
from asalto.backup.keys import key_fingerprint, key_is_generated
from asalto.backup.locks import reading_everything
from asalto.backup.schema import Schema
from asalto.whole_files import written_whole

TRIES = 3


def back_up(path: Path) -> Manifest:
    try:
        with written_whole(path) as file:
            earlier = _earlier_backup(path)
            manifest = _write_until_whole(file)
            if earlier:
                _require_no_worse(manifest, earlier, path)
            Backup(file).verify()
    except DatabaseError as error:
        raise Invalid("bad_database", f"Cannot read the database {_database()}: {error}") from None
    return manifest


def _database() -> str:
    return str(connection.settings_dict["NAME"])


def _earlier_backup(path: Path) -> Manifest | None:
    """A slip of the hand must not put a backup in place of the database, or of anything else."""
    if not (path.exists() and path.stat().st_size):
        return None
    try:
        with path.open("rb") as file:
            return Backup(file).manifest
    except Invalid:
        message = f"{path} is not a backup that this version can read. Delete it, or choose another name."
        raise Invalid("bad_path", message) from None


def _require_no_worse(manifest: Manifest, earlier: Manifest, path: Path) -> None:
    """Both are what a job sees that lacks the site's settings, or whose disk is not mounted."""
    accounts = User._meta.db_table
    had, has = (accounts in one.tables and one.tables[accounts].rows for one in (earlier, manifest))
    if had and not has:
        cause = f"it has accounts, and the database {_database()} has none"
    elif lost := set(manifest.missing_uploads) & set(earlier.uploads):
        cause = f"it has {min(lost)}, which is missing from {settings.MEDIA_ROOT}"
    else:
        return
    raise Conflict(
        "worse_backup", f"{path} is left as it was: {cause}. Check the settings, or use another name."
    )


def _write_until_whole(file: IO[bytes]) -> Manifest:
    """Files are not in the snapshot: if one went with its row in the meantime, it starts over."""
    for _ in range(TRIES):
        file.seek(0)
        file.truncate()
        with reading_everything():
            schema = Schema.of_the_site()
            manifest = _write(file, schema)
        if not manifest.missing_uploads or set(manifest.missing_uploads) <= set(schema.uploads()):
            return manifest
    raise Conflict("busy", "Uploads kept being deleted while they were copied. Try again.")


def _write(file: IO[bytes], schema: Schema) -> Manifest:
    if not schema.tables:
        message = f"There is no site in the database {_database()}. Check ASALTO_DATA_DIR and DATABASE_URL."
        raise Invalid("no_site", message)
    manifest = Manifest(
        asalto=version("asalto"),
        created=timezone.now(),
        migrations=sorted(schema.migrations),
        key_fingerprint=key_fingerprint(),
    )
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for table, model in sorted(schema.tables.items()):
            listing = manifest.tables[table] = Listing(columns=list(rows.fields_of(model)), rows=0)
            add_member(archive, manifest, container.table_file(table), rows.dump(model, listing))
        for name in sorted(set(schema.uploads())):
            _add_upload(archive, manifest, name)
        if key_is_generated():
            add_member(archive, manifest, container.SECRET_KEY, [settings.SECRET_KEY.encode("latin-1")])
        archive.writestr(container.MANIFEST, manifest.model_dump_json(indent=1))
    return manifest


def _add_upload(archive: ZipFile, manifest: Manifest, name: str) -> None:
    path = Path(settings.MEDIA_ROOT, name)
    try:
        upload = path.open("rb") if container.is_safe(name) else None
    except FileNotFoundError:
        upload = None
    except OSError as error:
        raise Invalid("bad_path", f"Cannot read the upload {path}: {error.strerror}.") from None
    if upload is None:
        manifest.missing_uploads.append(name)
        return
    with upload:
        add_member(archive, manifest, container.UPLOADS + name, container.blocks_of(upload))
