from http import HTTPStatus
from uuid import UUID

from django.utils.translation import get_language
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import once
from accounts.api.paging import PageQuery, page_of, paged
from accounts.api.scopes import require_writing_token
from accounts.api.versions import matching, tagged
from campaign.access import member_of
from campaign.actions.guards import require_gm
from webhooks.access import webhook_of, webhooks_of
from webhooks.actions import keeping
from webhooks.api.serializers import (
    NewWebhookSerializer,
    WebhookChangesSerializer,
    WebhookSecretSerializer,
    WebhookSerializer,
)
from webhooks.models import Webhook


def _shown(webhook: Webhook, status: int = HTTPStatus.OK) -> Response:
    return tagged(WebhookSerializer(webhook).data, webhook.version, status)


def _secret_of(webhook: Webhook) -> Response:
    return Response(WebhookSecretSerializer(webhook).data, headers={"Cache-Control": "no-store"})


class WebhooksView(APIView):
    @extend_schema(operation_id="list_webhooks", parameters=[PageQuery], responses=page_of(WebhookSerializer))
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """For the GM, like all that concerns webhooks."""
        rows = webhooks_of(member_of(request.user, campaign_id))
        return paged(
            request, PageQuery.of(request), rows, lambda some: WebhookSerializer(some, many=True).data
        )

    @extend_schema(
        operation_id="create_webhook", request=NewWebhookSerializer, responses={201: WebhookSerializer}
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """It is told what a spectator may read, from now on. Its host is not looked up until then."""
        gm = require_gm(member_of(request.user, campaign_id))
        body = {"language": get_language(), **NewWebhookSerializer.of(request)}
        return once(request, lambda: _shown(keeping.add_webhook(gm, **body), HTTPStatus.CREATED))


class WebhookView(APIView):
    @extend_schema(operation_id="get_webhook", responses=WebhookSerializer)
    def get(self, request: Request, campaign_id: UUID, webhook_id: UUID) -> Response:
        """Without its address and its secret."""
        return _shown(webhook_of(member_of(request.user, campaign_id), webhook_id))

    @extend_schema(operation_id="edit_webhook", request=WebhookChangesSerializer, responses=WebhookSerializer)
    def patch(self, request: Request, campaign_id: UUID, webhook_id: UUID) -> Response:
        """With another address, what is waiting is tried there at once."""
        gm = member_of(request.user, campaign_id)
        webhook, changes = webhook_of(gm, webhook_id), WebhookChangesSerializer.of(request)
        with matching(request, webhook.version) as version:
            return _shown(keeping.edit_webhook(gm, webhook_id, version=version, **changes))

    @extend_schema(operation_id="delete_webhook", responses={204: None})
    def delete(self, request: Request, campaign_id: UUID, webhook_id: UUID) -> Response:
        """For good, with its log."""
        keeping.delete_webhook(member_of(request.user, campaign_id), webhook_id)
        return Response(status=HTTPStatus.NO_CONTENT)


@extend_schema(operation_id="pause_webhook", request=None, responses=WebhookSerializer)
@api_view(["POST"])
def pause(request: Request, campaign_id: UUID, webhook_id: UUID) -> Response:
    """What happens while it is paused is never sent."""
    gm = require_gm(member_of(request.user, campaign_id))
    return once(request, lambda: _shown(keeping.set_active(gm, webhook_id, False)))


@extend_schema(operation_id="enable_webhook", request=None, responses=WebhookSerializer)
@api_view(["POST"])
def enable(request: Request, campaign_id: UUID, webhook_id: UUID) -> Response:
    """Starts one that was paused or disabled. What was waiting then is sent."""
    gm = require_gm(member_of(request.user, campaign_id))
    return once(request, lambda: _shown(keeping.set_active(gm, webhook_id, True)))


@extend_schema(operation_id="get_webhook_secret", responses=WebhookSecretSerializer)
@api_view(["GET"])
def secret(request: Request, campaign_id: UUID, webhook_id: UUID) -> Response:
    """Its whole address, and the secret that signs its deliveries. A read-only token is refused."""
    webhook = webhook_of(member_of(request.user, campaign_id), webhook_id)
    require_writing_token(request)
    return _secret_of(webhook)


@extend_schema(operation_id="rotate_webhook_secret", request=None, responses=WebhookSecretSerializer)
@api_view(["POST"])
def rotate(request: Request, campaign_id: UUID, webhook_id: UUID) -> Response:
    """Makes another secret. For a day, deliveries are signed with both."""
    gm = require_gm(member_of(request.user, campaign_id))
    return once(request, lambda: _secret_of(keeping.rotate_secret(gm, webhook_id)))
