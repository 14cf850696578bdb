"""The events that a GM picks from. Every kind of entry belongs to one."""

from collections.abc import Collection

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from campaign.chronicle.groups import group_of
from campaign.chronicle.writing import KINDS
from combat.kinds import AWAITS_ORDERS, REMINDED, RESOLVED
from story.kinds import CHECK_ASKED, GM_AWAITED, REPLY_AWAITED

AWAITING = {kind.key for kind in (AWAITS_ORDERS, REMINDED, REPLY_AWAITED, GM_AWAITED, CHECK_ASKED)}


class Topic(TextChoices):
    """Two of its own, and then the chronicle's groups."""

    ROUNDS = "rounds", _("Round resolved")
    AWAITED = "awaited", _("You are awaited")
    FIGHTS = "fights", _("The rest of a fight")
    STORY = "story", _("Story")
    ROLLS = "rolls", _("Rolls and checks")
    HEALING = "healing", _("Healing and time")
    SHEETS = "sheets", _("Sheets and gear")
    TABLE = "table", _("The table")


def topic_of(key: str) -> Topic:
    if key == RESOLVED.key:
        return Topic.ROUNDS
    return Topic.AWAITED if key in AWAITING else Topic(group_of(key).value)


def kinds_on(topics: Collection[str]) -> list[str]:
    return [key for key in KINDS if topic_of(key) in topics]
