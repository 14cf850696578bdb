"""What the API takes and says of a simulation."""

from typing import Any

from django.utils.translation import get_language
from rest_framework import serializers

from campaign.api.documents import DocumentField
from campaign.api.requests import Body
from campaign.rules import say
from rulesets.simulation.findings import Row, findings
from rulesets.simulation.omissions import left_out
from rulesets.simulation.tally import USUAL_RUNS
from simulator.actions import MOST_RUNS
from simulator.models import Simulation, Stage


class NewSimulationSerializer(Body):
    """With `other`, `options` or both, a second set-up is compared with the first."""

    plan = serializers.UUIDField(required=False)
    encounter = serializers.UUIDField(required=False, help_text="A running fight, in place of `plan`.")
    other = serializers.UUIDField(required=False, help_text="Another plan.")
    options = DocumentField("options", partial=True, required=False, help_text="The house rules to change.")
    runs = serializers.IntegerField(min_value=1, max_value=MOST_RUNS, default=USUAL_RUNS)
    seed = serializers.CharField(
        max_length=40, allow_blank=True, default="", help_text="The same seed gives the same result."
    )


class ListedSimulationSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField(source="campaign_id")
    plan = serializers.UUIDField(source="plan_id", allow_null=True)
    encounter = serializers.UUIDField(source="encounter_id", allow_null=True)
    created = serializers.DateTimeField()
    titles = serializers.SerializerMethodField(help_text="Of its one or two set-ups.")
    runs = serializers.IntegerField(help_text="Of each set-up.")
    seed = serializers.CharField()
    stage = serializers.ChoiceField(Stage.values)
    pending = serializers.BooleanField(help_text="It is queued or running.")
    done = serializers.IntegerField(help_text="How many of `total` fights have been played.")
    total = serializers.IntegerField()

    def get_titles(self, simulation: Simulation) -> list[str]:
        return [one["title"] for one in simulation.setups]


class EstimateSerializer(serializers.Serializer[Any]):
    """A figure, and its 95% margin."""

    value = serializers.FloatField()
    low = serializers.FloatField()
    high = serializers.FloatField()


class FindingSerializer(serializers.Serializer[Any]):
    title = serializers.CharField()
    side = serializers.CharField(allow_null=True, help_text="In a row of one fighter's chances.")
    is_chance = serializers.BooleanField(help_text="From 0 to 1. Otherwise it is a mean.")
    first = EstimateSerializer(allow_null=True)
    second = EstimateSerializer(allow_null=True)
    differs = serializers.BooleanField(help_text="The two differ by more than the margin.")


class FindingsSerializer(serializers.Serializer[Any]):
    title = serializers.CharField()
    note = serializers.CharField()
    rows = FindingSerializer(many=True)


class SimulationSerializer(ListedSimulationSerializer):
    findings = FindingsSerializer(many=True, help_text="None until it is done. Who wins comes first.")
    left_out = serializers.ListField(child=serializers.CharField(), help_text="What it does not model.")


class ScenarioFileSerializer(serializers.Serializer[Any]):
    filename = serializers.CharField()
    text = serializers.CharField(help_text="YAML, for `asalto replay`.")


def simulation_data(simulation: Simulation) -> dict[str, Any]:
    setups, tallies = simulation.results()
    return {
        **ListedSimulationSerializer(simulation).data,
        "findings": [
            {"title": say(one.title), "note": say(one.note or ""), "rows": list(map(_row_data, one.rows))}
            for one in findings(tallies)
        ],
        "left_out": left_out(setups, tallies, get_language()),
    }


def _row_data(row: Row) -> dict[str, Any]:
    first, second = (one and one._asdict() for one in (*row.estimates, None)[:2])
    told = {"title": say(row.label), "side": row.side, "is_chance": row.percent}
    return told | {"first": first, "second": second, "differs": row.differs}
