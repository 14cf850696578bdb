"""Telling people that a round awaits them, once, and reminding them before its deadline."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.utils import timezone

from campaign.chronicle.writing import Kind, record
from campaign.models import Character, Entry, Member, Role
from combat import kinds
from combat.battle import Battle, Hold
from combat.models import Encounter
from notify.actions import postpone, settle, tell

REMINDER = 0.25  # of the round's time is left when it goes out

FOR_THE_GM = {
    Hold.REVIEW: kinds.AWAITS_REVIEW,
    Hold.SEAL: kinds.AWAITS_SEAL,
    Hold.RULING: kinds.AWAITS_RULING,
    Hold.END: kinds.AWAITS_END,
    Hold.RESOLVE: kinds.AWAITS_RESOLVING,
}


def call(battle: Battle) -> None:
    """Brings the requests up to date with the round, and notes when the sweep must look again."""
    round_, now = battle.round, timezone.now()
    if not round_.called:
        dismiss(battle.encounter)
    reminding = not round_.reminded and (due := _reminder_at(battle)) is not None and due <= now
    round_.called = [*_call_players(battle, reminding), *_call_gm(battle)]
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
    """Tells the GM, and whoever plays a fighter and is not away."""
    players = {one.player for one in battle.fighters.values() if one.player}
    tell(entry, players | set(_gms(battle)), battle.encounter.get_absolute_url())


def ask_gm(battle: Battle, entry: Entry, hold: Hold) -> None:
    url, request = battle.encounter.get_absolute_url(), _word_of(battle.encounter)
    settle(request)
    tell(entry, _gms(battle), url, request=request, until=battle.round.deadline)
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


def _call_gm(battle: Battle) -> list[str]:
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
        ask_gm(battle, _note(battle, FOR_THE_GM[hold], gm_only=True), hold)
    return [hold.value]


def _reminder_at(battle: Battle) -> datetime | None:
    start, end = battle.round.timed_from, battle.round.deadline
    return end - (end - start) * REMINDER if start and end else None


def _moments(battle: Battle) -> Iterator[datetime | None]:
    """When there may be someone else to tell, though nobody has touched the round."""
    yield _reminder_at(battle)
    for one in battle.fighters.values():
        yield one.lent_until
        yield from (member.away_until for member in (one.owner, one.borrower) if member)
    yield from map(battle.turn_opens, battle.awaited())


def _note(battle: Battle, kind: Kind, *, gm_only: bool = False, names: str = "") -> Entry:
    about: dict[str, Any] = {"fight": battle.encounter.name, "round": battle.round.number, "names": names}
    return record(
        battle.encounter.campaign,
        kind,
        by=None,
        character=None,
        gm_only=gm_only,
        scene=battle.encounter.scene,
        **about,
    )


def _gms(battle: Battle) -> list[Member]:
    return list(battle.encounter.campaign.members.filter(role=Role.GM, removed=None))


def _orders_of(encounter: Encounter) -> str:
    return f"orders {encounter.pk}"


def _word_of(encounter: Encounter) -> str:
    return f"gm {encounter.pk}"
