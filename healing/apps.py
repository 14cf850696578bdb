from django.apps import AppConfig


class HealingConfig(AppConfig):
    name = "healing"

    def ready(self) -> None:
        from campaign.actions.deleting import AFTER_RESTORING
        from campaign.actions.guards import BEFORE_WRITING
        from healing.actions.pace import anchor, keep_pace

        BEFORE_WRITING.append(keep_pace)
        AFTER_RESTORING.append(lambda campaign, _since: anchor(campaign))
