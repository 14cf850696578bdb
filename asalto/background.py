"""`asalto worker` and `asalto beat`: Celery's own, with the site's logging and a migrated database."""

from celery.signals import setup_logging
from django.db import connections

from asalto.capacity import PER_WORKER, warn_if_short_of_connections
from asalto.celery import app
from asalto.environment import require_redis
from asalto.startup import load, load_and_migrate


def work(concurrency: int) -> int:
    require_redis("A separate worker")
    load_and_migrate()
    warn_if_short_of_connections(concurrency * PER_WORKER)
    connections.close_all()
    setup_logging.connect(_keep_the_sites_logging)
    worker = app.Worker(
        concurrency=concurrency, quiet=True, without_heartbeat=True, without_mingle=True, without_gossip=True
    )
    print("Asalto's worker is running. Press Ctrl-C to stop.", flush=True)
    worker.start()
    return int(worker.exitcode or 0)


def beat() -> int:
    require_redis("A separate beat")
    load()
    setup_logging.connect(_keep_the_sites_logging)
    print("Asalto's beat is running. Press Ctrl-C to stop.", flush=True)
    app.Beat(quiet=True).run()
    return 0


def _keep_the_sites_logging(**_: object) -> None:
    """Celery replaces the root logger's handlers unless this signal has a receiver."""
