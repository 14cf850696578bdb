"""A fight before it starts: as the GM has just set it up, or as a plan keeps it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Self
from zoneinfo import available_timezones

from django.utils.translation import gettext as _
from pydantic import Field, model_validator

from campaign.bestiary import Muster
from campaign.models import Campaign, Character, Scene
from campaign.models.characters import LONGEST_NAME
from combat.models import Plan
from combat.tempo import MOST_GRACE_MINUTES, MOST_HOURS, Tempo
from rulesets.core.documents import Document, Key
from rulesets.core.state import Place


@dataclass(frozen=True)
class Lineup:
    name: str
    places: Sequence[Place]
    spot: Place  # for each of the `muster`, whatever its key
    muster: Muster = field(default_factory=Muster)
    surprised: Collection[Key] = ()
    spot_surprised: bool = False
    lurking: Collection[Key] = ()  # those of a plan's recruits who are to stay hidden
    scene: Scene | None = None
    seal_by_hand: bool = False
    tempo: Tempo | None = None
    time_zone: str | None = None

    def joined_by(self, keys: Sequence[Key]) -> tuple[list[Place], list[Key]]:
        """Everyone's places, and the surprised."""
        places = [*self.places, *(self.spot.model_copy(update={"key": key}) for key in keys)]
        return places, [*self.surprised, *(keys if self.spot_surprised else ())]


class Recruit(Document):
    """An NPC that was made for a plan, and is hidden until it starts."""

    stem: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]  # its name without a number
    lurks: bool = False  # it stays hidden even then


class Setup(Document):
    recruits: dict[Key, Recruit] = Field(default_factory=dict)
    in_scene: bool = False  # so that a plan whose scene is gone does not start before the whole table
    seal_by_hand: bool = False
    tempo: Tempo | None = None
    time_zone: str | None = None

    @model_validator(mode="after")
    def _can_be_kept(self) -> Self:
        tempo = self.tempo or Tempo()
        hours = 1 if tempo.deadline_hours is None else tempo.deadline_hours
        if not (1 <= hours <= MOST_HOURS and 0 <= tempo.grace_minutes <= MOST_GRACE_MINUTES):
            raise ValueError("the deadline is out of range")
        if tempo.deadline_time and tempo.deadline_time.tzinfo:
            raise ValueError("the time of day has a zone of its own")
        if self.time_zone and self.time_zone not in available_timezones():
            raise ValueError("the time zone is unknown")
        return self


def places_of(plan: Plan) -> list[Place]:
    return [Place.load(one) for one in plan.places]


def unveiled_by(plan: Plan) -> set[Key]:
    """Those who are hidden only until it starts."""
    return {key for key, one in Setup.load(plan.setup).recruits.items() if not one.lurks}


def unreserved(
    campaign: Campaign, characters: Sequence[Character], but: Plan | None = None
) -> list[Character]:
    """Without those who wait in hiding for a plan to start, other than this one."""
    reserved = {key for one in campaign.plans.all() for key in Setup.load(one.setup).recruits}
    reserved -= {place.key for place in places_of(but)} if but else set()
    return [one for one in characters if not (one.hidden and one.key in reserved)]


def cast_of(plan: Plan) -> dict[Key, Character]:
    return cast_of_each(plan.campaign, [plan])


def cast_of_each(campaign: Campaign, plans: Iterable[Plan]) -> dict[Key, Character]:
    """The deleted too."""
    keys = {place.key for plan in plans for place in places_of(plan)}
    return {one.key: one for one in campaign.characters.filter(key__in=keys).equipped()}


def absences(plan: Plan, cast: dict[Key, Character]) -> dict[Key, str]:
    """Why each of those who cannot fight now cannot."""
    reasons = {place.key: _absence(cast.get(place.key)) for place in places_of(plan)}
    return {key: reason for key, reason in reasons.items() if reason}


def _absence(one: Character | None) -> str | None:
    if one is None:
        return _("One of its fighters no longer exists.")
    if one.deleted:
        reason = _("%(name)s has been deleted.")
    elif one.campaign.ruleset.summary(one.in_rules()).dead:
        reason = _("%(name)s is dead, and cannot fight.")
    elif one.retired:
        reason = _("%(name)s is out of play.")
    elif one.fighting:
        reason = _("%(name)s is already in a fight.")
    else:
        return None
    return reason % {"name": one.name}
