from typing import Any

from django.conf import settings
from rest_framework import serializers

from accounts.api.paging import PageQuery
from campaign.api.requests import Body
from webhooks.models import LONGEST_NAME, LONGEST_URL, Fault, Format, Progress, State
from webhooks.topics import Topic

EVENTS = "Empty for the usual: `rounds` and `awaited` in the Discord format, and all in the standard one."


class NewWebhookSerializer(Body):
    url = serializers.CharField(max_length=LONGEST_URL, help_text="HTTPS or HTTP, with no password.")
    name = serializers.CharField(max_length=LONGEST_NAME, required=False, allow_blank=True)
    format = serializers.ChoiceField(Format.choices, required=False, help_text="`standard`, unless given.")
    language = serializers.ChoiceField(settings.LANGUAGES, required=False, help_text="Else the request's.")
    events = serializers.ListField(
        child=serializers.ChoiceField(Topic.choices), required=False, max_length=len(Topic), help_text=EVENTS
    )


class WebhookChangesSerializer(NewWebhookSerializer):
    url = serializers.CharField(max_length=LONGEST_URL, required=False)


class WebhookSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    name = serializers.CharField()
    host = serializers.CharField(help_text="The whole address comes with the secret.")
    format = serializers.ChoiceField(Format.choices)
    language = serializers.ChoiceField(settings.LANGUAGES)
    events = serializers.ListField(child=serializers.ChoiceField(Topic.choices), help_text=EVENTS)
    state = serializers.ChoiceField(State.choices)
    version = serializers.IntegerField()
    created = serializers.DateTimeField()


class WebhookSecretSerializer(serializers.Serializer[Any]):
    url = serializers.CharField()
    secret = serializers.CharField(help_text="`whsec_` and a key in base64, for a Standard Webhooks library.")
    overlap_until = serializers.DateTimeField(allow_null=True, help_text="The last secret signs until then.")


class WebhookDeliverySerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(help_text="The `webhook-id` of every try.")
    type = serializers.CharField(source="kind")
    entry = serializers.UUIDField(source="entry_id", allow_null=True)
    created = serializers.DateTimeField()
    progress = serializers.ChoiceField(Progress.choices)
    tries = serializers.IntegerField()
    tried_at = serializers.DateTimeField(allow_null=True)
    due_at = serializers.DateTimeField(allow_null=True, help_text="It is not tried before then.")
    http_status = serializers.IntegerField(allow_null=True, help_text="Of the last try's answer.")
    fault = serializers.ChoiceField(Fault.choices, allow_blank=True, help_text="Why the last try had none.")


class DeliveryQuery(PageQuery):
    progress = serializers.ChoiceField(Progress.choices, required=False)
