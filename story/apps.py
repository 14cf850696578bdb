from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class StoryConfig(AppConfig):
    name = "story"
    verbose_name = _("Story")

    def ready(self) -> None:
        import_module("story.telling")  # which adds itself to the feed
