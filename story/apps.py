from importlib import import_module

from django.apps import AppConfig


class StoryConfig(AppConfig):
    name = "story"

    def ready(self) -> None:
        import_module("story.telling")  # which adds itself to the feed
