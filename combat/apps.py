from importlib import import_module

from django.apps import AppConfig


class CombatConfig(AppConfig):
    name = "combat"

    def ready(self) -> None:
        import_module("combat.telling")  # which adds itself to the story's feed
