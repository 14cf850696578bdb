from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier, Event

from django.db import connection, connections

from tests.support.site import PATIENCE

WRITES = ("INSERT", "UPDATE", "DELETE")


def race(*calls):
    """Starts the calls together, each on its own thread and connection, and returns their results."""
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            return call()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def collide(*calls):
    """A race for a campaign's lock, in its worst order: each reads all it can before any writes.

    An action's first write waits until every other call asks for a lock, is about to write too, or has ended.
    """
    if connection.vendor != "postgresql":
        return race(*calls)  # SQLite lets only one of them into a transaction
    arrivals = [Event() for _ in calls]

    def run(call, arrived):
        acting = False

        def hold_back(execute, sql, *rest):
            nonlocal acting
            acting = connection.in_atomic_block and (acting or 'FROM "campaign_campaign"' in sql)
            if "FOR UPDATE" in sql:
                arrived.set()
            elif acting and sql.startswith(WRITES):
                arrived.set()
                assert all(one.wait(PATIENCE) for one in arrivals)
            return execute(sql, *rest)

        try:
            with connection.execute_wrapper(hold_back):
                return call()
        finally:
            arrived.set()

    return race(*(partial(run, call, arrived) for call, arrived in zip(calls, arrivals, strict=True)))
