"""Telling people that a round awaits them, once, and reminding them before its deadline."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaign.chronicle.writing import Kind
from campaign.models import Character, Entry, Member, Role
from campaign.prepared import Blank, prepared
from campaign.sight import CAMPAIGN, NOW
from combat import kinds
from combat.actions.recording import record_in
from combat.battle import ENCOUNTER, Battle, Hold
from combat.models import Encounter, Round
from notify.actions import postpone, settle, tell

REMINDER = 0.25  # of the round's time is left when it goes out

FOR_THE_GM = {
    Hold.REVIEW: kinds.AWAITS_REVIEW,
    Hold.SEAL: kinds.AWAITS_SEAL,
    Hold.RULING: kinds.AWAITS_RULING,
    Hold.END: kinds.AWAITS_END,
    Hold.RESOLVE: kinds.AWAITS_RESOLVING,
}


def call(battle: Battle, *, by: Member | None = None) -> None:
    """Brings the requests up to date with the round, and notes when the sweep must look again.

    `by` is a GM who has just made the round await them, and so need not be told.
    """
    round_, now = battle.round, timezone.now()
    if not round_.called:
        dismiss(battle.encounter)
    reminding = not round_.reminded and (due := reminder_at(battle.round)) is not None and due <= now
    round_.called = [*_call_players(battle, reminding), *_call_gm(battle, by)]
    round_.reminded |= reminding
    ready = now if round_.grace_until is None and battle.closes_by_itself() else None
    coming = (one for one in _moments(battle) if one and one > now)
    round_.due_at = min(filter(None, (ready, round_.deadline, battle.closes_at(), *coming)), default=None)
    round_.checked = battle.encounter.campaign.revision
    round_.save(update_fields=["called", "reminded", "due_at", "checked", "grace_until"])


def dismiss(encounter: Encounter) -> None:
    settle(_orders_of(encounter))
    settle(_word_of(encounter))


def tell_table(battle: Battle, entry: Entry) -> None:
    tell(entry, table_of(battle.encounter), battle.encounter.get_absolute_url())


def table_of(encounter: Encounter) -> set[Member]:
    """The GM and the fight's players, unless they are away."""
    blanks = {ENCOUNTER.name: encounter.pk, CAMPAIGN.name: encounter.campaign_id, NOW.name: timezone.now()}
    return {one for one in _table().given(blanks).instances(Member) if not one.away}


@prepared
def _table() -> QuerySet[Member]:
    return Member.objects.current().filter(Q(role=Role.GM) | _has_played(ENCOUNTER, NOW), campaign=CAMPAIGN)


def players_in(encounter: Encounter) -> QuerySet[Member]:
    """Those who own or now borrow a character that has been in it."""
    return Member.objects.current().filter(_has_played(encounter.pk, timezone.now()))


def _has_played(encounter: UUID | Blank, now: datetime | Blank) -> Q:
    fighters = Character.objects.filter(Q(encounters=encounter))
    lent = fighters.filter(Q(lent_until=None) | Q(lent_until__gt=now))
    return Q(pk__in=fighters.values("owner")) | Q(pk__in=lent.values("borrower"))


def ask_gm(battle: Battle, entry: Entry, hold: Hold) -> None:
    """One who is away is asked too, unless the round will have gone on before they are back."""
    url, request, until = (
        battle.encounter.get_absolute_url(),
        _word_of(battle.encounter),
        battle.round.deadline,
    )
    settle(request)
    tell(entry, battle.gms_back_by(until), url, request=request, until=until)
    battle.round.called = [*battle.round.called, hold.value]


def _call_players(battle: Battle, reminding: bool) -> list[str]:
    request, deadline = _orders_of(battle.encounter), battle.round.deadline
    wanted: dict[Member, list[Character]] = {}
    for one in battle.called_for():
        assert one.player
        wanted.setdefault(one.player, []).append(one)
    known = [member for member in wanted if member.key in battle.round.called]
    if battle.round.called:
        settle(request, but=() if reminding else known)
        postpone(request, deadline)
    if members := [member for member in wanted if reminding or member not in known]:
        names = ", ".join(one.name for member in members for one in wanted[member])
        entry = _note(battle, kinds.REMINDED if reminding else kinds.AWAITS_ORDERS, names=names)
        tell(entry, members, battle.encounter.get_absolute_url(), request=request, until=deadline)
    return [member.key for member in wanted]


def _call_gm(battle: Battle, by: Member | None) -> list[str]:
    request, hold, round_ = _word_of(battle.encounter), battle.hold(), battle.round
    if hold is None:
        if round_.called:
            settle(request)
        return []
    if hold.value in round_.called:
        postpone(request, round_.deadline)
    elif hold == Hold.PAUSE:  # their own doing: a fight that pauses itself has told them already
        settle(request)
    else:
        kind = kinds.AWAITS_LURKERS if hold == Hold.END and not battle.won else FOR_THE_GM[hold]
        ask_gm(battle, _note(battle, kind, by=by, gm_only=True), hold)
    return [hold.value]


def reminder_at(round_: Round) -> datetime | None:
    start, end = round_.timed_from, round_.deadline
    return end - (end - start) * REMINDER if start and end else None


def _moments(battle: Battle) -> Iterator[datetime | None]:
    """When there may be someone else to tell, though nobody has touched the round."""
    yield reminder_at(battle.round)
    for one in battle.fighters.values():
        yield one.lent_until
        yield from (member.away_until for member in (one.owner, one.borrower) if member)
    yield from map(battle.turn_opens, battle.awaited())


def _note(
    battle: Battle, kind: Kind, *, by: Member | None = None, gm_only: bool = False, names: str = ""
) -> Entry:
    about: dict[str, Any] = {"fight": battle.encounter.name, "round": battle.round.number, "names": names}
    return record_in(battle.encounter, kind, by=by, character=None, gm_only=gm_only, **about)


def _orders_of(encounter: Encounter) -> str:
    return f"orders {encounter.pk}"


def _word_of(encounter: Encounter) -> str:
    return f"gm {encounter.pk}"
