"""A fight as it stands in its open round."""

from combat.access import encounter_for, visible_encounters  # where 0.2.0 had them
from combat.battle.field import ENCOUNTER, ROUND
from combat.battle.sight import Sight
from combat.battle.waiting import Hold, Waiting

__all__ = ["ENCOUNTER", "ROUND", "Battle", "Hold", "encounter_for", "visible_encounters"]


class Battle(Sight, Waiting):
    """What pages read and actions change. It caches what it works out, so load it again after a write."""
