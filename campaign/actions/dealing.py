"""What all dealings share: whom they are for, and a stamp that makes a second tap do nothing."""

from collections.abc import Collection
from dataclasses import dataclass
from secrets import token_hex
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Invalid
from campaign.access import visible_characters
from campaign.actions.guards import lock_as_gm
from campaign.chronicle import dealings
from campaign.models import Character, Entry, Member


class AlreadyDone(Conflict):
    """The same form was sent twice."""


@dataclass(frozen=True)
class Deal:
    """The GM does one thing to several characters."""

    characters: Collection[UUID]
    reason: str
    stamp: str = ""

    @property
    def noted(self) -> dict[str, str]:
        return {"reason": self.reason, "stamp": self.stamp}


def open_deal(gm: Member, deal: Deal) -> tuple[Member, list[Character]]:
    gm = lock_as_gm(gm)
    require_new(gm, deal.stamp)
    characters = list(visible_characters(gm).filter(pk__in=deal.characters).equipped())
    if not characters or len(characters) < len(set(deal.characters)):
        raise Invalid("unknown_character", _("Tick at least one character, and only those in the list."))
    return gm, characters


def require_new(locked: Member, stamp: str) -> None:
    if stamp and dealings_of(locked).filter(data__stamp=stamp).exists():
        raise AlreadyDone("already_done", _("That was already done, so it was not done again."))


def new_stamp() -> str:
    """For a request that no page sent, so that the panel still tells its entries from those of the last."""
    return token_hex(12)


def last_stamp(member: Member) -> str:
    """A form carries it, so the same request counts anew once its sender has seen the last one done."""
    last = dealings_of(member).first()
    return str(last.data.get("stamp", "")) if last else ""


def dealings_of(member: Member) -> QuerySet[Entry]:
    return Entry.objects.filter(by=member, kind__in=[kind.key for kind in dealings.ALL])


def split(whole: int, among: int) -> list[int]:
    """Nothing is lost: the first get one more each, as far as the remainder goes."""
    share, left = divmod(abs(whole), among)
    return [(share + (place < left)) * (-1 if whole < 0 else 1) for place in range(among)]
