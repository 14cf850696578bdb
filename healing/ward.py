"""Everyone who is on the clock, as one reader knows them."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.refusals import Conflict
from campaign.access import sees_numbers, visible_character, visible_characters
from campaign.models import Campaign, Character, Member
from campaign.rules import state_of
from rulesets.core.charts import Chart
from rulesets.core.documents import Key
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.state import AnyState


@dataclass
class Ward:
    reader: Member
    characters: dict[Key, Character]
    state: AnyState
    away: dict[Key, Character]  # fighting or retired

    @classmethod
    def load(cls, reader: Member) -> "Ward":
        known = {one.key: one for one in visible_characters(reader).equipped()}
        away = {key: one for key, one in known.items() if one.fighting or one.retired}
        here = {key: one for key, one in known.items() if key not in away}
        return cls(reader, here, state_of(reader.campaign, here.values()), away)

    @property
    def ruleset(self) -> AnyRuleSet:
        return self.reader.campaign.ruleset

    @property
    def now(self) -> int:
        """The time up to which their conditions are written."""
        return self.reader.campaign.game_time

    def find(self, character_id: UUID) -> Character:
        character = visible_character(self.reader, character_id)
        if character.key not in self.characters:
            message = _("%(name)s is in a fight or out of play, and so outside the clock.")
            raise Conflict("off_the_clock", message % {"name": character.name})
        return self.characters[character.key]

    def with_everyone(self) -> AnyState:
        """A patient who is fighting, or hidden from the reader, still takes one of a doctor's places."""
        campaign = self.reader.campaign
        return state_of(campaign, campaign.characters.filter(retired=False, deleted=None).equipped())

    def readable(self) -> list[Character]:
        return [one for one in self.characters.values() if sees_numbers(self.reader, one)]

    def chart(self, character: Character) -> Chart:
        return self.ruleset.chart(self.state, character.key, self.now)

    def doctors(self) -> list[Character]:
        """Best first. That an NPC is a doctor is one of its numbers."""
        doctors = (self.characters[key] for key in self.ruleset.doctors(self.state))
        return [one for one in doctors if sees_numbers(self.reader, one)]


def party_in_fights(campaign: Campaign) -> QuerySet[Character]:
    """They stand outside the clock."""
    return campaign.characters.filter(npc=False).exclude(fighting_since=None)
