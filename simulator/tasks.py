from datetime import timedelta
from threading import Thread

from celery import shared_task
from django.db import connections
from django.utils import timezone

from simulator.models import Simulation
from simulator.queueing import claim_next
from simulator.running import run

KEPT_FOR = timedelta(days=30)


@shared_task
def start_simulations() -> None:
    """Returns at once, so the worker is free for deadlines: a thread that mostly sleeps does the watching."""
    if claimed := claim_next():
        Thread(target=_work_through, args=[claimed], name="simulations", daemon=True).start()


@shared_task
def forget_old_simulations() -> None:
    Simulation.objects.filter(created__lt=timezone.now() - KEPT_FOR).delete()


def _work_through(claimed: Simulation | None) -> None:
    try:
        while claimed:
            run(claimed)
            claimed = claim_next()
    finally:
        connections.close_all()
