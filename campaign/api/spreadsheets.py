"""Characters from and to CSV and XLSX files."""

from dataclasses import asdict
from typing import Any
from uuid import UUID

from django.http import HttpResponse, HttpResponseBase
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from accounts.api.paging import Query
from accounts.api.problems import Fault, problem
from campaign.access import member_of
from campaign.actions.guards import require_gm
from campaign.actions.importing import import_characters
from campaign.api.files import Download, Upload
from campaign.api.requests import Body
from campaign.spreadsheets.downloads import download
from campaign.spreadsheets.faults import BadSpreadsheet
from campaign.spreadsheets.grids import MOST_BYTES
from campaign.spreadsheets.plans import Plan, plan_for
from campaign.spreadsheets.previews import cards, count_gear
from campaign.spreadsheets.reading import read
from campaign.spreadsheets.writing import FORMATS


class SpreadsheetSerializer(Body):
    file = serializers.FileField(help_text=f"CSV or XLSX, of at most {MOST_BYTES:,} bytes.")
    npc = serializers.BooleanField(default=False, help_text="They are NPCs, unless a column says otherwise.")
    dry_run = serializers.BooleanField(default=False, help_text="Only say what it would add.")


class SpreadsheetCardSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    tag = serializers.CharField(help_text="Whether it is new or gains gear, in words.")
    lines = serializers.ListField(child=serializers.CharField())


class SpreadsheetOutcomeSerializer(serializers.Serializer[Any]):
    """What a file added, or in a dry run would add."""

    dry_run = serializers.BooleanField()
    new = serializers.ListField(child=serializers.CharField(), help_text="Names, as in the file.")
    skipped = serializers.ListField(child=serializers.CharField(), help_text="Those already here.")
    gear = serializers.IntegerField(help_text="How many pieces.")
    remarks = serializers.ListField(child=serializers.CharField())
    cards = SpreadsheetCardSerializer(many=True, help_text="In a dry run, how each character was read.")


class SpreadsheetQuery(Query):
    extension = serializers.ChoiceField(list(FORMATS), default="csv")
    blank = serializers.BooleanField(default=False, help_text="Only the headers, to fill in.")


class Import(Upload):
    @extend_schema(
        operation_id="import_characters",
        request=SpreadsheetSerializer,
        responses=SpreadsheetOutcomeSerializer,
    )
    def post(self, request: Request, campaign_id: UUID) -> HttpResponseBase:
        """The GM adds a spreadsheet's characters: all or none. `errors` names each cell at fault."""
        gm = require_gm(member_of(request.user, campaign_id))
        ruleset, body = gm.campaign.ruleset, SpreadsheetSerializer.of(request)
        try:
            batch = read(ruleset, body["file"].read(MOST_BYTES + 1), npc=body["npc"])
            if not body["dry_run"]:
                return once(request, lambda: Response(_outcome(import_characters(gm, batch))))
            plan = plan_for(gm, batch)
        except BadSpreadsheet as refusal:
            faults = [Fault(field="file", code=refusal.code, detail=str(one)) for one in refusal.faults]
            return problem(refusal.status, refusal.code, refusal.message, faults)
        preview = _outcome(plan) | {"dry_run": True, "cards": [asdict(one) for one in cards(ruleset, plan)]}
        return once(request, lambda: Response(preview))


class Export(Download):
    @extend_schema(
        operation_id="export_characters",
        parameters=[SpreadsheetQuery],
        responses={(200, kind.partition(";")[0]): OpenApiTypes.BINARY for _write, kind in FORMATS.values()},
    )
    def get(self, request: Request, campaign_id: UUID) -> HttpResponse:
        """The characters whose numbers you may see, with headers in the language of `Accept-Language`."""
        return download(member_of(request.user, campaign_id), **SpreadsheetQuery.of(request))


def _outcome(plan: Plan) -> dict[str, Any]:
    return {
        "dry_run": False,
        "new": [draft.name for draft in plan.new],
        "skipped": plan.skipped,
        "gear": count_gear(plan),
        "remarks": plan.remarks,
        "cards": [],
    }
