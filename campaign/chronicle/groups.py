"""The kinds of entry, in the few groups that a reader picks from. A kind joins one by its key's prefix."""

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from campaign.chronicle.writing import KINDS


class Group(TextChoices):
    STORY = "story", _("Story")
    ROLLS = "rolls", _("Rolls and checks")
    FIGHTS = "fights", _("Fights")
    HEALING = "healing", _("Healing and time")
    SHEETS = "sheets", _("Sheets and gear")
    TABLE = "table", _("The table")  # and whatever fits nowhere else


PREFIXES = {
    Group.STORY: {"scene", "post", "page"},
    Group.ROLLS: {"roll", "check"},
    Group.FIGHTS: {"fight", "fighter", "round", "order", "call", "plan"},
    Group.HEALING: {"clock", "routine", "care", "relief"},
    Group.SHEETS: {"character", "gear", "bestiary", "armory"},
}
BOOKKEEPING = (
    *("call.", "order.declared", "order.rolled", "order.narrated", "round.sealed", "round.closed"),
    "post.awaits",
)


def group_of(key: str) -> Group:
    prefix = key.partition(".")[0]
    return next((group for group, prefixes in PREFIXES.items() if prefix in prefixes), Group.TABLE)


def kinds_in(group: Group) -> list[str]:
    return [key for key in KINDS if group_of(key) == group]


def bookkeeping() -> list[str]:
    """The steps on the way to a round or a reply, which makes them old news."""
    return [key for key in KINDS if key.startswith(BOOKKEEPING)]
