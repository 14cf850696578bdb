from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class HealingConfig(AppConfig):
    name = "healing"
    verbose_name = _("Healing")

    def ready(self) -> None:
        from campaign.actions.deleting import AFTER_RESTORING
        from campaign.actions.guards import BEFORE_WRITING
        from healing.actions.pace import anchor, keep_pace

        BEFORE_WRITING.append(keep_pace)
        AFTER_RESTORING.append(lambda campaign, _since: anchor(campaign))
