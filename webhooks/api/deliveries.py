from http import HTTPStatus
from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import translation
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from accounts.api.paging import page_of, paged
from campaign.access import member_of
from campaign.actions.guards import require_gm
from webhooks.access import webhook_of
from webhooks.actions import keeping
from webhooks.api.serializers import DeliveryQuery, WebhookDeliverySerializer
from webhooks.events import event_of
from webhooks.models import Delivery
from webhooks.payloads import WebhookEventSerializer


def _queued(delivery: Delivery) -> Response:
    return Response(WebhookDeliverySerializer(delivery).data, HTTPStatus.ACCEPTED)


@extend_schema(
    operation_id="list_webhook_deliveries",
    parameters=[DeliveryQuery],
    responses=page_of(WebhookDeliverySerializer),
)
@api_view(["GET"])
def log(request: Request, campaign_id: UUID, webhook_id: UUID) -> Response:
    """The last 30 days, newest first."""
    rows = webhook_of(member_of(request.user, campaign_id), webhook_id).deliveries.all()
    query = DeliveryQuery.of(request)
    if "progress" in query:
        rows = rows.filter(progress=query["progress"])
    return paged(
        request, query, rows, lambda some: WebhookDeliverySerializer(some, many=True).data, newest_first=True
    )


@extend_schema(operation_id="get_webhook_event", responses=WebhookEventSerializer)
@api_view(["GET"])
def event(request: Request, campaign_id: UUID, webhook_id: UUID, delivery_id: UUID) -> Response:
    """The body that a try would carry now, in the standard format. 404 if nothing would be sent."""
    webhook = webhook_of(member_of(request.user, campaign_id), webhook_id)
    with translation.override(webhook.language):
        found = event_of(get_object_or_404(webhook.deliveries.all(), pk=delivery_id))
    if found is None:
        raise Http404
    return Response(WebhookEventSerializer(found).data)


@extend_schema(operation_id="test_webhook", request=None, responses={202: WebhookDeliverySerializer})
@api_view(["POST"])
def test(request: Request, campaign_id: UUID, webhook_id: UUID) -> Response:
    """Queues a `webhook.test` event, which is tried once. The log tells what came of it."""
    gm = require_gm(member_of(request.user, campaign_id))
    return once(request, lambda: _queued(keeping.send_test(gm, webhook_id)))


@extend_schema(operation_id="retry_delivery", request=None, responses={202: WebhookDeliverySerializer})
@api_view(["POST"])
def retry(request: Request, campaign_id: UUID, webhook_id: UUID, delivery_id: UUID) -> Response:
    """Queues it again, with the same id, whatever came of it before."""
    gm = require_gm(member_of(request.user, campaign_id))
    return once(request, lambda: _queued(keeping.retry(gm, webhook_id, delivery_id)))
