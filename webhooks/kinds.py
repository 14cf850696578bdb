"""What webhooks write in the chronicle, for the GM alone. An export holds these, so none has an address."""

from django.utils.translation import gettext_lazy as _

from campaign.chronicle.writing import Kind

ADDED = Kind("webhook.added", _("%(by)s added the webhook “%(name)s”."), routine=True)
EDITED = Kind("webhook.edited", _("%(by)s edited the webhook “%(name)s”."), routine=True)
PAUSED = Kind("webhook.paused", _("%(by)s paused the webhook “%(name)s”."), routine=True)
ENABLED = Kind("webhook.enabled", _("%(by)s enabled the webhook “%(name)s”."), routine=True)
ROTATED = Kind("webhook.rotated", _("%(by)s replaced the secret of the webhook “%(name)s”."), routine=True)
DELETED = Kind("webhook.deleted", _("%(by)s deleted the webhook “%(name)s”."), routine=True)
GONE = Kind("webhook.gone", _("The webhook “%(name)s” is disabled: its address no longer exists."))
FAILING = Kind("webhook.failing", _("The webhook “%(name)s” is disabled: nothing has reached it for days."))
