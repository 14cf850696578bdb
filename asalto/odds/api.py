from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.paging import Query
from accounts.refusals import Invalid
from campaign.rules import say
from rulesets.core.errors import RuleError
from rulesets.dice.odds import distribution
from rulesets.dice.parser import parse


class OddsQuerySerializer(Query):
    q = serializers.CharField(help_text="A dice expression, such as 4d6kh3. Write a plus sign as %2B.")


class DistributionSerializer(serializers.Serializer[Any]):
    distribution = serializers.DictField(
        child=serializers.FloatField(), help_text="The chance of each total."
    )
    expression = serializers.CharField(help_text="In its standard spelling.")
    mean = serializers.FloatField()
    deviation = serializers.FloatField(help_text="The standard deviation.")
    min = serializers.IntegerField()
    max = serializers.IntegerField()
    cut_off = serializers.FloatField(help_text="The chance that a die explodes further than was counted.")


@extend_schema(operation_id="odds", parameters=[OddsQuerySerializer], responses=DistributionSerializer)
@api_view(["GET"])
def odds(request: Request) -> Response:
    """The exact odds of a dice expression. One that would take long to count is refused."""
    query = OddsQuerySerializer.of(request)
    try:
        found = distribution(parse(query["q"]))
    except RuleError as error:
        raise Invalid("bad_expression", say(error.phrase), field="q") from error
    return Response(DistributionSerializer(found.report()).data)
