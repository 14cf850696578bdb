"""The GM gives and takes experience, money and gear, for many at once."""

from decimal import Decimal

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign.actions.carrying import belongings, count_of, counted, credit, pack, refit, split_money, unpack
from campaign.actions.dealing import Deal, open_deal, split
from campaign.actions.gear import stow
from campaign.actions.revising import outside_of, record_edit
from campaign.chronicle import dealings
from campaign.models import Member, RuledGear
from rulesets.core.documents import Gear


@transaction.atomic
def reward(
    gm: Member, deal: Deal, *, experience: int = 0, money: Decimal = Decimal(0), shared: bool = False
) -> None:
    gm, characters = open_deal(gm, deal)
    among = len(characters)
    points = split(experience, among) if shared else [experience] * among
    coins = split_money(money, among) if shared else [money] * among
    for one, earned, paid in zip(characters, points, coins, strict=True):
        if changes := credit(one, experience=earned, money=paid):
            record_edit(gm, dealings.REWARDED, one, outside_of(one), changes=changes, **deal.noted)


@transaction.atomic
def give_gear(gm: Member, deal: Deal, model: type[RuledGear], gear: Gear) -> None:
    gm, characters = open_deal(gm, deal)
    for one in characters:
        outside = outside_of(one)
        one, changes = refit(gm, one, [stow(one, model, gear)])
        record_edit(gm, dealings.GIVEN, one, outside, gear=gear.name, changes=changes, **deal.noted)


@transaction.atomic
def give_item(
    gm: Member, deal: Deal, *, name: str, quantity: int, weight_kg: Decimal, shared: bool = False
) -> None:
    gm, characters = open_deal(gm, deal)
    shares = split(quantity, len(characters)) if shared else [quantity] * len(characters)
    for one, share in zip(characters, shares, strict=True):
        if share:
            outside = outside_of(one)
            pack(one, name, weight_kg, share)
            one, changes = refit(gm, one)
            gear = counted(name, share)
            record_edit(gm, dealings.GIVEN, one, outside, gear=gear, changes=changes, **deal.noted)


@transaction.atomic
def take_gear(gm: Member, deal: Deal, *, name: str, quantity: int | None = None) -> None:
    """From each, that many of what has this name, or else all of it."""
    gm, characters = open_deal(gm, deal)
    for one in characters:
        rows, outside = [row for row in belongings(one) if str(row) == name], outside_of(one)
        carried = sum(map(count_of, rows))
        taken = left = quantity or carried
        if not rows or taken > carried:
            message = _("%(name)s does not carry “%(gear)s”.")
            raise Invalid("not_carried", message % {"name": one.name, "gear": counted(name, quantity or 1)})
        for row in reversed(rows):  # spares first: the first weapon is the one in use
            if left:
                some = min(left, count_of(row))
                unpack(row, some)
                left -= some
        one, changes = refit(gm, one)
        record_edit(
            gm, dealings.TAKEN, one, outside, gear=counted(name, taken), changes=changes, **deal.noted
        )
