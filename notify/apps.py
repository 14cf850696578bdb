from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete
from django.utils.translation import gettext_lazy as _


class NotifyConfig(AppConfig):
    name = "notify"
    verbose_name = _("Notices")

    def ready(self) -> None:
        from campaign.heralds import HERALDS
        from notify.actions import forget_notices, tell

        HERALDS.append(tell)
        pre_delete.connect(forget_notices, settings.AUTH_USER_MODEL)
