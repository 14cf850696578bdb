"""The standard format's body. These classes both write it and describe it in the API's schema."""

from typing import Any

from rest_framework import serializers


class WebhookPostSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    speaker = serializers.CharField(
        allow_blank=True, help_text="Empty for the narrator, or out of character."
    )
    in_character = serializers.BooleanField()
    text = serializers.CharField(allow_blank=True, help_text="Markdown, as its writer typed it.")


class WebhookDataSerializer(serializers.Serializer[Any]):
    campaign = serializers.UUIDField()
    entry = serializers.UUIDField(allow_null=True, help_text="In the chronicle. Null for a test.")
    sentence = serializers.CharField(allow_blank=True, help_text="Plain text, in the webhook's language.")
    url = serializers.CharField(help_text="The page where members read it.")
    by = serializers.UUIDField(allow_null=True, help_text="The member who did it.")
    scene = serializers.UUIDField(allow_null=True)
    character = serializers.UUIDField(allow_null=True)
    encounter = serializers.UUIDField(allow_null=True)
    round = serializers.IntegerField(allow_null=True)
    narration = serializers.CharField(allow_blank=True, help_text="The GM's, of a resolved round.")
    lines = serializers.ListField(
        child=serializers.CharField(), help_text="A round's log, or a post's rolls."
    )
    post = WebhookPostSerializer(allow_null=True)
    awaited = serializers.CharField(allow_blank=True, help_text="The names of the awaited characters.")
    deadline = serializers.DateTimeField(allow_null=True, help_text="Of the round that awaits them.")


class WebhookEventSerializer(serializers.Serializer[Any]):
    """What a webhook in the standard format is sent."""

    type = serializers.CharField(help_text="The entry's `kind`, or `webhook.test`.")
    timestamp = serializers.DateTimeField(help_text="When it happened.")

    def get_fields(self) -> dict[str, Any]:
        # As an attribute, it would stand for the serializer's own `data`.
        return {**super().get_fields(), "data": WebhookDataSerializer()}
