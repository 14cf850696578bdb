from importlib import import_module

from django.apps import AppConfig


class WebhooksConfig(AppConfig):
    name = "webhooks"

    def ready(self) -> None:
        import_module("webhooks.kinds")  # so that any process can read them in the chronicle
