"""Gear and money change hands: between players, or from the fallen."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Invalid
from campaign.access import visible_character, visible_characters
from campaign.actions.carrying import belongings, count_of, counted, credit, move, refit, split_money
from campaign.actions.dealing import require_new
from campaign.actions.guards import lock_as_gm, lock_character
from campaign.actions.revising import outside_of
from campaign.chronicle import dealings
from campaign.chronicle.writing import Kind, announce, record
from campaign.documents.values import show_money
from campaign.heralds import herald
from campaign.models import Character, Entry, Exposure, Member, Possession
from campaign.models.characters import CharacterQuerySet
from rulesets.core.documents import Key

Lot = tuple[Possession, int]
UNNAMED = {
    dealings.PASSED.key: dealings.PARTED,
    dealings.RECEIVED.key: dealings.FOUND,
    dealings.PAID.key: dealings.SPENT,
    dealings.COLLECTED.key: dealings.GAINED,
}


def receivers(member: Member) -> CharacterQuerySet:
    in_play = visible_characters(member).filter(retired=False)
    return in_play if member.is_gm else in_play.filter(npc=False)


def fallen(characters: Sequence[Character]) -> list[Character]:
    """The NPCs among them who are down, with something to take."""
    carrying = (one for one in characters if one.npc and (one.money > 0 or belongings(one)))
    return [one for one in carrying if one.campaign.ruleset.summary(one.in_rules()).down]


@transaction.atomic
def pass_on(
    by: Member,
    giver: Character,
    receiver_id: UUID,
    *,
    things: Mapping[Key, int | None],
    money: Decimal = Decimal(0),
    stamp: str = "",
) -> None:
    """`things` says how many of each, or None for the whole stack."""
    by, giver = lock_character(by, giver)
    require_new(by, stamp)
    receiver = _receiver(by, giver, receiver_id)
    if not by.is_gm and (fighter := next((one for one in (giver, receiver) if one.fighting), None)):
        message = _("%(name)s is in a fight, where only the GM can pass things.")
        raise Conflict("fighting", message % {"name": fighter.name})
    if money and not 0 < money <= giver.money:
        message = _("%(name)s has only %(money)s in money.")
        blanks = {"name": giver.name, "money": show_money(giver.money)}
        raise Invalid("not_enough_money", message % blanks, field="money")
    if not things and not money:
        raise Invalid("nothing_passed", _("Pick something to pass."))
    _transfer(by, giver, receiver, [_lot(giver, key, many) for key, many in things.items()], money, stamp)


@transaction.atomic
def share_loot(gm: Member, shares: Mapping[Key, Sequence[UUID]], *, stamp: str = "") -> None:
    """Who gets each thing, by its key. An NPC's own key stands for its money, which several may split."""
    gm = lock_as_gm(gm)
    require_new(gm, stamp)
    if not shares:
        raise Invalid("nothing_passed", _("Pick who gets at least one thing."))
    left = dict(shares)
    for giver in fallen(list(visible_characters(gm).filter(npc=True).equipped())):
        lots: dict[UUID, list[Lot]] = defaultdict(list)
        for row in belongings(giver):
            if left.get(row.key):
                lots[left.pop(row.key)[0]].append((row, count_of(row)))
        heirs = left.pop(giver.key) if giver.money > 0 and left.get(giver.key) else ()
        coins = dict(zip(heirs, split_money(giver.money, len(heirs)), strict=True)) if heirs else {}
        for pk in dict.fromkeys([*lots, *coins]):
            now = visible_character(gm, giver.pk)
            _transfer(gm, now, _receiver(gm, giver, pk), lots[pk], coins.get(pk, Decimal(0)), stamp)
    if left:
        raise Conflict(
            "loot_gone", _("Some of that is no longer with the fallen, so nothing was shared out.")
        )


def _receiver(by: Member, giver: Character, receiver_id: UUID) -> Character:
    if receiver := receivers(by).exclude(pk=giver.pk).filter(pk=receiver_id).equipped().first():
        return receiver
    raise Invalid("unknown_character", _("Pick another character who is in play."), field="receiver")


def _lot(giver: Character, key: Key, quantity: int | None) -> Lot:
    row = next((one for one in belongings(giver) if one.key == key), None)
    if row is None:
        raise Conflict("not_carried", _("%(name)s no longer carries that.") % {"name": giver.name})
    if quantity is not None and not 0 < quantity <= count_of(row):
        message = _("%(name)s does not carry “%(gear)s”.")
        raise Invalid("not_carried", message % {"name": giver.name, "gear": counted(row, quantity)})
    return row, quantity or count_of(row)


def _transfer(
    by: Member, giver: Character, receiver: Character, lots: Sequence[Lot], money: Decimal, stamp: str
) -> None:
    def note(kind: Kind, one: Character, other: Character, **data: Any) -> Entry:
        kind, named = (UNNAMED[kind.key], {}) if other.hidden else (kind, {"other": other.name})
        secret = one.exposure != Exposure.OPEN
        data |= named
        return record(by.campaign, kind, by=by, character=one, gm_only=secret, stamp=stamp, **data)

    news, outside = [], (outside_of(giver), outside_of(receiver))
    if lots:
        before, gear = giver.in_rules(), ", ".join(counted(row, quantity) for row, quantity in lots)
        for row, quantity in lots:
            move(row, receiver, quantity)
        giver, lost = refit(by, giver)
        receiver, gained = refit(by, receiver, [row for row, _quantity in lots], before)
        note(dealings.PASSED, giver, receiver, gear=gear, changes=lost)
        news.append(note(dealings.RECEIVED, receiver, giver, gear=gear, changes=gained))
    if money:
        amount = f"{money.normalize():f}"
        note(dealings.PAID, giver, receiver, amount=amount, changes=credit(giver, money=-money))
        changes = credit(receiver, money=money)
        news.append(note(dealings.COLLECTED, receiver, giver, amount=amount, changes=changes))
    if outside != (outside_of(giver), outside_of(receiver)):
        announce(by.campaign)
    told = {one for one in (receiver.owner, receiver.player) if one}
    for entry in news:
        herald(entry, told, receiver.get_absolute_url())
