from importlib import import_module

from celery.signals import task_prerun
from django.apps import AppConfig
from django.core.signals import request_started
from django.db.backends.signals import connection_created

from asalto.sqlite_queue import queue_writers


class AsaltoConfig(AppConfig):
    name = "asalto"

    def ready(self) -> None:
        # Not in the package's __init__, as is usual, because `asalto roll` must not load Django.
        import_module("asalto.celery")
        from asalto.backup.noticing import notice_restore

        request_started.connect(notice_restore)
        task_prerun.connect(notice_restore)
        connection_created.connect(queue_writers)
