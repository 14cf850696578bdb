from django.apps import AppConfig
from django.conf import settings
from django.db.backends.signals import connection_created
from django.db.models.signals import pre_delete
from django.utils.translation import gettext_lazy as _

from campaign.planner import without_jit


class CampaignConfig(AppConfig):
    name = "campaign"
    verbose_name = _("Campaigns")

    def ready(self) -> None:
        from campaign.actions.seats import vacate_seats

        pre_delete.connect(vacate_seats, settings.AUTH_USER_MODEL)
        connection_created.connect(without_jit)
