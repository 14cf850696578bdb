from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.versions import matching, tagged
from accounts.refusals import Invalid
from campaign.access import member_of
from campaign.actions.guards import require_gm
from campaign.api.requests import Body
from campaign.calendar import LONGEST_MONTH, MOST_MONTHS, Calendar
from campaign.models import Member
from healing.actions.clock import calendar_version, set_calendar

RECKONINGS = ["days", "real", "own"]
PARTS = ("year", "month", "day")


class MonthSerializer(Body):
    name = serializers.RegexField(r"^[^\r\n]+$", max_length=40)
    days = serializers.IntegerField(min_value=1, max_value=LONGEST_MONTH)


class GameDateSerializer(Body):
    year = serializers.IntegerField(min_value=-(10**6), max_value=10**6)
    month = serializers.IntegerField(min_value=1, max_value=MOST_MONTHS)
    day = serializers.IntegerField(min_value=1, max_value=LONGEST_MONTH)


class CalendarEditSerializer(Body):
    reckoning = serializers.ChoiceField(RECKONINGS, required=False)
    months = serializers.ListField(child=MonthSerializer(), max_length=MOST_MONTHS, required=False)
    today = GameDateSerializer(required=False)


class CalendarSerializer(serializers.Serializer[Any]):
    reckoning = serializers.ChoiceField(RECKONINGS, help_text="Numbered days, the real months, or `months`.")
    months = MonthSerializer(many=True)
    today = GameDateSerializer(allow_null=True)
    date = serializers.CharField(help_text="Today, in words.")
    version = serializers.IntegerField(required=False, help_text="For the GM.")


class CalendarView(APIView):
    @extend_schema(operation_id="get_calendar", responses=CalendarSerializer)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """How the campaign names its days."""
        return _answer(member_of(request.user, campaign_id))

    @extend_schema(operation_id="edit_calendar", request=CalendarEditSerializer, responses=CalendarSerializer)
    def patch(self, request: Request, campaign_id: UUID) -> Response:
        """The GM changes the calendar, or today's date in it. No time passes."""
        gm, given = require_gm(member_of(request.user, campaign_id)), CalendarEditSerializer.of(request)
        old = gm.campaign.dates
        with matching(request, calendar_version(gm.campaign)) as version:
            new = Calendar(kind=given.get("reckoning", old.kind), months=given.get("months", old.months))
            sent = given.get("today")
            today = (sent["year"], sent["month"], sent["day"]) if sent else old.date_of(gm.campaign.now())
            if new.kind == "own" and not new.months:
                raise Invalid("bad_calendar", _("Name at least one month."), field="months")
            if new.kind != "days" and today is None:
                message = _("Say what day, month and year it is today in the game.")
                raise Invalid("bad_date", message, field="today")
            try:
                set_calendar(gm, new, today, version=version)
            except Invalid as refusal:
                raise Invalid(refusal.code, refusal.message, field="today") from refusal
        return _answer(member_of(request.user, campaign_id))


def _answer(reader: Member) -> Response:
    dates, now = reader.campaign.dates, reader.campaign.now()
    today, version = dates.date_of(now), calendar_version(reader.campaign) if reader.is_gm else None
    told = {
        "reckoning": dates.kind,
        "months": MonthSerializer(dates.months, many=True).data,
        "today": today and dict(zip(PARTS, today, strict=True)),
        "date": dates.show_day(now),
    }
    return tagged(told | ({"version": version} if reader.is_gm else {}), version)
