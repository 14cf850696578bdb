"""A digest of all the stored things that a fight's page shows.

It is of the rows themselves and not of a counter, so it does not matter who wrote them, or how: an action
that records nothing, another process, the admin, or a backup whose revision numbers come round again.
"""

from functools import cache
from hashlib import blake2b
from typing import Any

from django.db.models import BooleanField, ExpressionWrapper, Model, Q, QuerySet, Subquery
from django.utils import timezone

from campaign.models import ArmorPiece, Character, Item, Member, Weapon
from campaign.prepared import Prepared, prepared
from campaign.sight import CAMPAIGN, NOW
from combat.battle import ENCOUNTER
from combat.history import LISTED_ROUNDS, played_rounds
from combat.models import CURRENT, Correction, Encounter, Order, Round

# The sweep's own notes, and what is long and never shown. Any other column counts, a future one too.
UNSHOWN: dict[type[Model], set[str]] = {
    Character: {"notes"},
    Round: {"called", "characters", "checked", "conditions", "dice", "due_at", "folded", "reminded"},
    Order: {"folded"},
}


def imprint(reader: Member, encounter: Encounter) -> bytes:
    """It tells of hidden things too, so it must never leave the server."""
    blanks = {ENCOUNTER.name: encounter.pk, CAMPAIGN.name: encounter.campaign_id, NOW.name: timezone.now()}
    in_hand = (reader, reader.campaign, encounter, encounter.scene)
    seen: list[object] = [[getattr(row, name) for name in _columns(type(row))] for row in in_hand]
    seen += [reader.zone.key, *(query.given(blanks).rows() for query in _queries())]
    return blake2b(repr(seen).encode()).digest()


def _columns(model: type[Model]) -> list[str]:
    return [one.attname for one in model._meta.concrete_fields if one.name not in UNSHOWN.get(model, ())]


def _whole(rows: QuerySet[Any], *more: Any) -> QuerySet[Any, Any]:
    return rows.order_by("pk").values_list(*_columns(rows.model), *more)


def _still_ahead(moment: str) -> ExpressionWrapper[Q]:
    """An absence or a loan runs out with no write."""
    return ExpressionWrapper(Q(**{f"{moment}__gt": NOW}), BooleanField())


@cache
def _queries() -> list[Prepared]:
    rounds = Round.objects.filter(encounter=ENCOUNTER)
    now_open = Subquery(rounds.filter(status__in=CURRENT).order_by().values("number")[:1])
    shown = rounds.filter(number__gte=now_open - 1, number__lte=now_open)
    outline = ("pk", "number", "status", "take", "created")
    fighters = Character.objects.filter(encounters=ENCOUNTER)
    edit = [f"entry__{name}" for name in ("data", "undone", "character__name", "character__exposure")]
    queries = [
        _whole(Member.objects.filter(campaign=CAMPAIGN), _still_ahead("away_until")),
        _whole(fighters, _still_ahead("lent_until"), "portrait__key"),
        *(_whole(gear.objects.filter(character__in=fighters)) for gear in (Weapon, ArmorPiece, Item)),
        _whole(shown),
        _whole(Order.objects.filter(round__in=shown)),
        _whole(Correction.objects.filter(round__in=shown), *edit),
        played_rounds(rounds).values_list(*outline)[: LISTED_ROUNDS + 2],  # the latest, and if there are more
        rounds.filter(number__gt=now_open).values_list(*outline),  # those that a replay would follow
    ]
    return [prepared(one.all)() for one in queries]
