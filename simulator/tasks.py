from datetime import timedelta
from functools import partial

from celery import shared_task
from django.utils import timezone

from campaign.threads import in_a_thread
from simulator.models import Simulation
from simulator.queueing import claim_next
from simulator.running import run

KEPT_FOR = timedelta(days=30)


@shared_task
def start_simulations() -> None:
    """Returns at once, so the worker is free for deadlines: a thread that mostly sleeps does the watching."""
    if claimed := claim_next():
        in_a_thread("simulations", partial(_work_through, claimed), "Could not run the simulations")


@shared_task
def forget_old_simulations() -> None:
    Simulation.objects.filter(created__lt=timezone.now() - KEPT_FOR).delete()


def _work_through(claimed: Simulation | None) -> None:
    while claimed:
        run(claimed)
        claimed = claim_next()
