"""What the API says of a fighter's legal actions."""

from typing import Any

from rest_framework import serializers

from campaign.api.documents import DocumentField


class ObstacleSerializer(serializers.Serializer[Any]):
    """The refusal that an order would meet."""

    code = serializers.CharField()
    detail = serializers.CharField()
    field = serializers.CharField(allow_null=True)


class ReadyOrderSerializer(serializers.Serializer[Any]):
    actions = serializers.ListField(child=DocumentField("action"), help_text="Send them as they are.")
    intent = serializers.ListField(child=serializers.CharField(), help_text="The same, in words.")
    needs_prose = serializers.BooleanField(help_text="It is free-form, and waits for the GM's ruling.")


class ActionConditionSerializer(serializers.Serializer[Any]):
    """It is of use only while another parameter of the same action has one of these values."""

    parameter = serializers.CharField()
    values = serializers.ListField(child=serializers.CharField(allow_null=True), help_text="Null: left out.")


class ActionOptionSerializer(serializers.Serializer[Any]):
    value = serializers.CharField(allow_null=True, help_text="Null leaves the field out of the action.")
    title = serializers.CharField()
    hint = serializers.CharField(help_text="Its price or its effect.")
    only_with = ActionConditionSerializer(allow_null=True)


class ActionParameterSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(help_text="The action's field.")
    title = serializers.CharField()
    takes = serializers.ChoiceField(
        ["one", "many", "number"], help_text="One of `options`, a list of them, or a number."
    )
    options = ActionOptionSerializer(many=True, help_text="For `one`, the first is the default.")
    least = serializers.FloatField(allow_null=True)
    most = serializers.FloatField(allow_null=True)
    only_with = ActionConditionSerializer(allow_null=True)


class ActionChoiceSerializer(serializers.Serializer[Any]):
    do = serializers.CharField()
    title = serializers.CharField()
    hint = serializers.CharField()
    parameters = ActionParameterSerializer(many=True)


class ActionSlotSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    title = serializers.CharField()
    main = serializers.BooleanField(help_text="The others may stay empty.")
    fallback = serializers.BooleanField(help_text="Its action goes in the main one's `fallback`.")
    choices = ActionChoiceSerializer(many=True)


class LegalActionsSerializer(serializers.Serializer[Any]):
    round = serializers.IntegerField()
    character = serializers.UUIDField()
    obstacle = ObstacleSerializer(allow_null=True, help_text="Why you can give no order just now.")
    change_warning = serializers.CharField(help_text="The price of replacing its order, if there is one.")
    orders = ReadyOrderSerializer(many=True, help_text="Likeliest first, and none if it cannot act.")
    slots = ActionSlotSerializer(many=True, help_text="To make up others: an action from each, in order.")
