"""Years of play in seconds: rows that real actions wrote, copied straight into their tables."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID, uuid4

from django.db import connection, transaction
from django.db.models import F, JSONField
from django.utils import timezone

from asalto.archive.tables import TABLES, Table
from campaign.models import Campaign, Entry
from campaign.models.rows import KeyedRow, new_key
from notify.models import Notice

COPIED = (*TABLES, Table(Notice, "member__campaign"))
GAME_TIMES = {"game_time", "began_at", "start", "end"}
NAMES = re.compile(r"\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b[0-9a-f]{16}\b")  # ids and keys


class Mold:
    """Some rows of one campaign. In a copy, whatever names one of them names its copy."""

    def __init__(self, campaign_id: UUID) -> None:
        self.campaign_id = campaign_id
        self.rows: dict[Any, list[Any]] = {}
        self.seconds = 0  # of game time, which each copy moves on by

    def fill(self, **since: Any) -> "Mold":
        for table in COPIED:
            rows = table.rows_of(self.campaign_id).filter(**since)
            self.rows[table.model] = list(rows)
            for field in table.lists.values():
                pairs = field.remote_field.through.objects
                self.rows[pairs.model] = list(pairs.filter(**{f"{field.m2m_field_name()}__in": rows}))
        return self

    @transaction.atomic
    def pour(self, times: int) -> list[UUID]:
        """At the end of its campaign, or as new ones if it holds the campaign itself. Gives their ids."""
        campaign = Campaign.objects.filter(pk=self.campaign_id)
        rows = [row for some in self.rows.values() for row in some if isinstance(row.pk, UUID)]
        numbers = [one.number for one in self.rows[Entry]] or [0]
        revision, span = campaign.get().revision, max(numbers) - min(numbers) + 1
        copies = []
        for count in range(times):
            names = {str(row.pk): str(uuid4()) for row in rows}
            names |= {row.key: new_key() for row in rows if isinstance(row, KeyedRow)}
            later = 0 if self.rows[Campaign] else revision + 1 - min(numbers) + count * span
            copies.append(_Copy(names, later, (count + 1) * self.seconds))
        for model, some in self.rows.items():
            _insert(model, some, copies)
        if not self.rows[Campaign]:
            campaign.update(revision=revision + times * span, game_time=F("game_time") + times * self.seconds)
        return [UUID(one.rename(str(self.campaign_id))) for one in copies]


@contextmanager
def molding(campaign_id: UUID) -> Iterator[Mold]:
    """Of what is written within the block."""
    mold, start = Mold(campaign_id), timezone.now()
    clock = Campaign.objects.filter(pk=campaign_id).values_list("game_time", flat=True)
    before = clock.get()
    yield mold
    Notice.objects.filter(member__campaign=campaign_id, created__gte=start).update(
        mail_at=None
    )  # long mailed
    mold.fill(created__gte=start).seconds = clock.get() - before


class _Copy:
    def __init__(self, names: dict[str, str], numbers_later: int, seconds_later: int) -> None:
        self.names, self.numbers_later, self.seconds_later = names, numbers_later, seconds_later
        self.created = connection.ops.adapt_datetimefield_value(timezone.now())

    def rename(self, text: str) -> str:
        return NAMES.sub(lambda found: self.names.get(found[0], found[0]), text)

    def cell(self, field: Any, value: Any) -> Any:
        if field.name == "created":
            return self.created
        if field.name in GAME_TIMES:
            return value + self.seconds_later
        if field.model is Entry and field.name == "number":
            return value + self.numbers_later
        if field.is_relation or field.primary_key:
            return value and self.names.get(value, value).replace("-", "")
        return (
            self.rename(value) if isinstance(value, str) and field.name not in {"text", "folded"} else value
        )


def _insert(model: Any, rows: list[Any], copies: list[_Copy]) -> None:
    fields = [one for one in model._meta.concrete_fields if one is not model._meta.auto_field]
    cells = [[_plain(one, getattr(row, one.attname)) for one in fields] for row in rows]
    table, *columns = map(connection.ops.quote_name, [model._meta.db_table, *(one.column for one in fields)])
    sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(fields))})"
    with connection.cursor() as cursor:
        cursor.executemany(sql, (list(map(copy.cell, fields, row)) for copy in copies for row in cells))  # type: ignore[arg-type]


def _plain(field: Any, value: Any) -> Any:
    if value is None:
        return None
    if isinstance(field, JSONField):
        return json.dumps(value)
    return str(value) if isinstance(value, UUID) else field.get_db_prep_save(value, connection)


def refresh_statistics() -> None:
    """What PostgreSQL's autovacuum has long done for a real site. SQLite plans without them."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
