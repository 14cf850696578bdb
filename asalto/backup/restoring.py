"""Puts a backup in place of the whole site, in one transaction."""

import secrets
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.db import DatabaseError, connection
from django.db.models import OuterRef, Subquery

from accounts.models import User
from accounts.refusals import Conflict, Invalid, Refusal
from asalto.backup import container, rows
from asalto.backup.container import Backup, Manifest, damaged, too_new
from asalto.backup.keys import key_is_generated
from asalto.backup.locks import writing_everything
from asalto.backup.noticing import STAMP
from asalto.backup.schema import Schema, migrate_forward
from asalto.backup.staging import Staging, undone_on_failure
from asalto.whole_files import private_file
from campaign.models import Campaign
from notify.models import Notice
from webhooks.models import Delivery, Progress, Webhook


def restore(path: Path, *, replace: bool = False, drop_unsent: bool = False) -> Manifest:
    """The site must be migrated already."""
    try:
        with path.open("rb") as file:
            backup = Backup(file)
            backup.verify()
            _restore(backup, replace=replace, drop_unsent=drop_unsent)
            return backup.manifest
    except Refusal as refusal:
        code, cause = refusal.code, refusal.message
    except OSError as error:
        where = f" ({error.filename})" if error.filename not in {None, str(path)} else ""
        code, cause = "bad_path", f"{error.strerror}{where}."
    except DatabaseError as error:
        code, cause = "bad_database", f"{connection.display_name} says: {error}"
    raise Invalid(code, f"Cannot restore {path}, and nothing was changed. {cause}")


def _restore(backup: Backup, *, replace: bool, drop_unsent: bool) -> None:
    ours, theirs = Schema.of_the_site(), _schema_of(backup.manifest)
    _require_leave(replace)
    with Staging() as staging, ExitStack() as ending:
        _stage_files(backup, staging)
        stamp = _draft_stamp(ending)
        altering = ours.migrations != theirs.migrations
        with undone_on_failure() as undo, writing_everything(ours.tables, altering=altering):
            _require_leave(replace)  # someone may have signed up meanwhile
            former_uploads = set(ours.uploads())
            _replace_rows(backup, ours, theirs)
            if drop_unsent:
                _drop_unsent()
            former_uploads -= set(ours.uploads())
            ending.enter_context(_uninterrupted())
            staging.move_in(undo)
        stamp.replace(settings.DATA_DIR / STAMP)
        for name in filter(container.is_safe, former_uploads):
            with suppress(OSError):  # no row names it, so it only takes up room
                Path(settings.MEDIA_ROOT, name).unlink()


def _schema_of(manifest: Manifest) -> Schema:
    schema = Schema(manifest.migrations)
    if schema.unknown:
        raise too_new(f"{manifest.asalto}, with the migration {'.'.join(min(schema.unknown))}")
    expected = {table: sorted(rows.fields_of(model)) for table, model in schema.tables.items()}
    if not expected or expected != {table: sorted(one.columns) for table, one in manifest.tables.items()}:
        raise damaged("its tables are not those that its migrations make")
    return schema


def _require_leave(replace: bool) -> None:
    if not replace and (User.objects.exists() or Campaign._base_manager.exists()):
        raise Conflict("site_has_data", "This site has accounts or campaigns. To erase them, add --replace.")


def _stage_files(backup: Backup, staging: Staging) -> None:
    for name in backup.manifest.uploads:
        with backup.archive.open(container.UPLOADS + name) as upload:
            staging.add(Path(settings.MEDIA_ROOT), name, upload)
    if container.SECRET_KEY in backup.manifest.sha256 and key_is_generated():
        if not backup.archive.read(container.SECRET_KEY).strip():
            raise damaged("its secret key is empty")
        with backup.archive.open(container.SECRET_KEY) as key:
            staging.add(settings.DATA_DIR, "secret_key", key)


def _draft_stamp(ending: ExitStack) -> Path:
    """Before the commit, after which a full disk must not matter."""
    stamp = secrets.token_hex(8)
    draft = Path(settings.DATA_DIR, f".asalto-{stamp}")
    ending.callback(draft.unlink, missing_ok=True)
    with private_file(draft) as file:
        file.write(stamp.encode())
    return draft


def _replace_rows(backup: Backup, ours: Schema, theirs: Schema) -> None:
    with connection.cursor() as cursor:
        for table in ours.tables:  # TRUNCATE would stop readers, and empty their snapshots
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")
    connection.check_constraints()
    theirs.go_back_to()
    for table, listing in backup.manifest.tables.items():
        with backup.archive.open(container.table_file(table)) as lines:
            rows.load(theirs.tables[table], listing, lines)
    connection.check_constraints()
    ContentType.objects.clear_cache()
    migrate_forward()


def _drop_unsent() -> None:
    Notice.objects.exclude(mail_at=None).update(mail_at=None)
    Delivery.objects.filter(progress=Progress.WAITING).update(progress=Progress.FAILED, due_at=None)
    revision = Campaign._base_manager.filter(pk=OuterRef("campaign")).values("revision")
    Webhook.objects.update(read_to=Subquery(revision), due_at=None)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """A Ctrl-C during the commit would take the files back from rows that had gone in."""
    handlers = {stop: signal.signal(stop, signal.SIG_IGN) for stop in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for stop, handler in handlers.items():
            signal.signal(stop, handler)
