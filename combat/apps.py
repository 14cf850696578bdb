from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class CombatConfig(AppConfig):
    name = "combat"
    verbose_name = _("Fights")

    def ready(self) -> None:
        from campaign.actions.deleting import AFTER_RESTORING
        from combat.actions.deadlines import restart_deadlines
        from combat.kinds import RESOLVED
        from combat.quoting import quote_round
        from notify.mail.letters import QUOTES

        AFTER_RESTORING.append(restart_deadlines)
        QUOTES[RESOLVED.key] = quote_round
        import_module("combat.telling")  # which adds itself to the story's feed
