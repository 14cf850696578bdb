from importlib import import_module

from django.apps import AppConfig
from django.db.backends.signals import connection_created

from asalto.sqlite_queue import queue_writers


class AsaltoConfig(AppConfig):
    name = "asalto"

    def ready(self) -> None:
        # Not in the package's __init__, as is usual, because `asalto roll` must not load Django.
        import_module("asalto.celery")
        connection_created.connect(queue_writers)
