"""What a reader asks of the chronicle."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta
from functools import reduce
from operator import or_
from typing import Any, cast

from django import forms
from django.db.models import Q, QuerySet
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.access import visible_characters
from campaign.chronicle.groups import Group, bookkeeping, kinds_in
from campaign.chronicle.reading import entries_for
from campaign.forms.picking import RowField
from campaign.models import Character, Entry, Member
from combat.models import Round
from rulesets.core.gametime import DAY
from story.models import Roll

YEARS = range(1900, 3000)  # at the ends of Python's own, a change of time zone overflows
LAST_DAY = 10**9


class DayField(forms.DateField):
    widget = forms.DateInput({"type": "date"})
    default_error_messages = {"invalid": _("Write the date as year-month-day, such as 2026-03-28.")}

    def validate(self, value: date | None) -> None:
        if value and value.year not in YEARS:
            raise forms.ValidationError(self.error_messages["invalid"], "invalid")


class FilterForm(forms.Form):
    character = RowField(label=_("Character"), unknown=_("There is no such character in this campaign."))
    kind = forms.ChoiceField(
        label=_("Subject"),
        required=False,
        choices=[("", _("Everything")), *Group.choices],
        error_messages={"invalid_choice": _("Pick one of the subjects in the list.")},
    )
    since = DayField(label=_("From this date"), required=False)
    until = DayField(label=_("To this date"), required=False)
    day = forms.IntegerField(label=_("Game day"), required=False, min_value=1, max_value=LAST_DAY)
    steps = forms.BooleanField(label=_("Also orders, seals and reminders"), required=False)

    def __init__(self, reader: Member, data: QueryDict) -> None:
        super().__init__(data)
        self.reader = reader
        characters = visible_characters(reader).only("name", "key", "campaign")
        cast(RowField, self.fields["character"]).offer(characters, blank=gettext("Anyone"))
        today = reader.campaign.now() // DAY + 1
        self.fields["day"].help_text = gettext("The campaign is in its day %(day)d.") % {"day": today}

    def clean(self) -> dict[str, Any]:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", gettext("This date comes before the first one."))
        return self.cleaned_data

    def entries(self) -> QuerySet[Entry]:
        """Newest first. There are none while a filter is wrong."""
        if not self.is_valid():
            return entries_for(self.reader).none()
        asked = dict(self.cleaned_data)
        kind = asked.pop("kind")
        return filtered(self.reader, kinds=[kind] if kind else [], **asked)


def filtered(
    reader: Member,
    *,
    character: Character | None = None,
    kinds: Collection[str] = (),
    since: date | None = None,
    until: date | None = None,
    day: int | None = None,
    steps: bool = False,
) -> QuerySet[Entry]:
    """Each of `kinds` is a subject or the key of one kind."""
    entries = entries_for(reader)
    if character:
        entries = entries.filter(_about(character))
    if kinds:
        entries = entries.filter(reduce(or_, (_on(reader, one) for one in set(kinds))))
    if since:
        entries = entries.filter(created__gte=_midnight(reader, since))
    if until:
        entries = entries.filter(created__lt=_midnight(reader, until + timedelta(days=1)))
    if day:
        entries = entries.filter(game_time__gte=(day - 1) * DAY, game_time__lt=day * DAY)
    return entries if steps else entries.exclude(kind__in=bookkeeping())


def _on(reader: Member, subject: str) -> Q:
    kinds = Q(kind__in=kinds_in(Group(subject)) if subject in Group.values else [subject])
    if subject != Group.ROLLS:
        return kinds
    rolls = Roll.objects.filter(post__scene__campaign=reader.campaign_id)
    return kinds | Q(pk__in=rolls.values("post__entry"))


def _midnight(reader: Member, day: date) -> datetime:
    return datetime.combine(day, time.min, reader.zone)


def _about(character: Character) -> Q:
    fought = Round.objects.filter(
        encounter__campaign=character.campaign_id, characters__has_key=character.key
    )
    return (
        Q(character=character)
        | Q(pk__in=character.posts.values("entry"))
        | Q(pk__in=character.rolls.values("post__entry"))
        | Q(pk__in=fought.values("entry"))
    )
