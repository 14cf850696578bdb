"""Triggers that hold whoever resolves a round inside their transaction, once the damage is written."""

from contextlib import contextmanager
from pathlib import Path

from django.db import connection

RESOLVED = "EXISTS (SELECT 1 FROM combat_round WHERE status = 'resolved')"
BALLAST = 8_000_000  # bytes: more than SQLite keeps in memory


def snare(*, in_commit=False):
    """Gives a function that says whether someone is caught. Kill them before the block ends."""
    return _on_postgres(in_commit) if connection.vendor == "postgresql" else _on_sqlite()


def someone_waits_for_a_lock():
    waiting = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    _run("SELECT pg_stat_clear_snapshot()")
    with connection.cursor() as cursor:
        return cursor.execute(waiting).fetchone() is not None


def _run(*statements):
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)


@contextmanager
def _on_postgres(in_commit):
    """The trigger waits for a lock that the test holds. A deferred one runs as part of the COMMIT."""
    _run(
        "SELECT pg_advisory_lock(1)",
        f"""CREATE FUNCTION snare() RETURNS trigger LANGUAGE plpgsql AS
            $$ BEGIN IF {RESOLVED} THEN PERFORM pg_advisory_xact_lock(1); END IF; RETURN NULL; END $$""",
        f"""CREATE CONSTRAINT TRIGGER snare AFTER INSERT ON notify_notice
            {"INITIALLY DEFERRED" if in_commit else ""} FOR EACH ROW EXECUTE FUNCTION snare()""",
    )

    def caught():
        with connection.cursor() as cursor:
            return cursor.execute(
                """SELECT 1 FROM pg_locks JOIN pg_database ON oid = database
                   WHERE datname = current_database() AND locktype = 'advisory' AND NOT granted"""
            ).fetchone()

    try:
        yield caught
    finally:
        _run(
            "SELECT pg_advisory_unlock(1)", "DROP FUNCTION snare CASCADE"
        )  # waits for that transaction's end


@contextmanager
def _on_sqlite():
    """The trigger spills uncommitted pages into the log, where the test sees them, and then counts on."""
    _run(
        "CREATE TABLE ballast (bytes)",
        f"""CREATE TRIGGER snare AFTER INSERT ON notify_notice WHEN {RESOLVED} BEGIN
                INSERT INTO ballast VALUES (zeroblob({BALLAST}));
                SELECT count(*) FROM (
                    WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT 1e9)
                    SELECT n FROM up
                );
            END""",
        "PRAGMA wal_checkpoint(TRUNCATE)",
    )
    log = Path(f"{connection.settings_dict['NAME']}-wal")
    try:
        yield lambda: log.stat().st_size > BALLAST / 2
    finally:
        _run("DROP TRIGGER snare", "DROP TABLE ballast")
