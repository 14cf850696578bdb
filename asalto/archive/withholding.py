"""How the file differs from the database: real time stands still in it, and a GM's holds only what is theirs.

Each change gives the same result when it is made twice, so an imported campaign exports as it came.
"""

from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from campaign.models import Campaign, Member, Picture
from combat.models import Encounter, Order, Pause, Round, Status
from story.models import Bookmark

Values = dict[str, Any]


def stop_time(model: type, row: Values) -> None:
    """Nobody knows how long the file will lie, or when its players will be back. The GM resumes."""
    if model is Campaign and row["pace"]:
        row["paused"] = True
    elif model is Round and row["status"] == Status.OPEN and not (row["paused"] or row["in_review"]):
        row.update(paused=True, pause=Pause.IMPORTED.value, time_left=None)


class Withheld:
    """What a GM may not know: live secrets, dice yet to count, and what players have not shown them."""

    def __init__(self, gm: Member) -> None:
        self._gm = gm
        running = Round.objects.filter(encounter__campaign=gm.campaign_id, encounter__ended=False)
        self._running: set[UUID] = set(running.values_list("pk", flat=True))

    def rows(self, rows: QuerySet[Any]) -> QuerySet[Any]:
        if rows.model is Order:
            return rows.filter(Q(round__sealed=True) | Q(character__npc=True) | Q(by=self._gm))
        if rows.model is Bookmark:
            return rows.filter(member=self._gm)
        if rows.model is Picture:
            return rows.filter(Q(by=self._gm) | _shown())
        return rows

    def columns(self, model: type, pk: UUID, row: Values) -> None:
        if model is Campaign:
            del row["secret"]
        elif model is Encounter and not row["ended"]:
            del row["secret"]
            row["secret_replaced"] = True
        elif model is Round and pk in self._running:
            # The new secret would call these false. The log keeps their faces, in its arithmetic.
            row.update(other_dice=[], dice=None if row["dice"] is None else [])
        elif model is Order and row["round"] in self._running:
            row.update(locked=False, provisional=None)


def _shown() -> Q:
    """A picture that nothing shows is still part of somebody's draft."""
    shown = Q()
    for use in Picture._meta.get_fields(include_hidden=True):
        if use.one_to_many or use.one_to_one:
            pointer: Any = use.remote_field
            shown |= Q(pk__in=pointer.model._base_manager.values(pointer.name))
    return shown
