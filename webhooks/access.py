"""Webhooks are the GM's. Anyone else is refused before any is looked for."""

from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from campaign.actions.guards import require_gm
from campaign.models import Member
from webhooks.models import Webhook


def webhooks_of(gm: Member) -> QuerySet[Webhook]:
    return require_gm(gm).campaign.webhooks.all()


def webhook_of(gm: Member, webhook_id: UUID) -> Webhook:
    return get_object_or_404(webhooks_of(gm), pk=webhook_id)
