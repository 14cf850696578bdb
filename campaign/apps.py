from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete


class CampaignConfig(AppConfig):
    name = "campaign"

    def ready(self) -> None:
        from campaign.actions.seats import vacate_seats

        pre_delete.connect(vacate_seats, settings.AUTH_USER_MODEL)
