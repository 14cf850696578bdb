"""Time passing for some characters. The campaign must be locked."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from campaign.chronicle.changes import document_changes
from campaign.chronicle.writing import record_each
from campaign.kits import pack_kits
from campaign.models import Campaign, Character
from campaign.rules import save_conditions, state_of
from healing import kinds
from healing.models import Advance
from rulesets.core.documents import Key
from rulesets.core.events import Event, store_events
from rulesets.core.gametime import dawns_between
from rulesets.core.state import AnyState
from rulesets.dice.sources import KeyedDice


@dataclass
class Passed:
    before: dict[Key, Any] = field(default_factory=dict)
    after: dict[Key, Any] = field(default_factory=dict)
    readings: dict[Key, list[list[int]]] = field(default_factory=dict)
    entries: list[int] = field(default_factory=list)


def clock_dice(campaign: Campaign) -> KeyedDice:
    """The rules add the game day to each roll, so a day's dice are the same however it is reached."""
    return KeyedDice(campaign.secret, "clock")


def on_the_clock(campaign: Campaign) -> list[Character]:
    """Fighters stand outside it, and so do the retired and the deleted."""
    characters = list(campaign.characters.filter(fighting_since=None, retired=False, deleted=None))
    pack_kits(campaign.ruleset, characters)
    return characters


def last_step(campaign: Campaign) -> Advance | None:
    """The one that an undo would take back."""
    step = campaign.advances.filter(undone=False).last()
    return step if step and not step.final and step.end == campaign.game_time else None


def move_clock_to(campaign: Campaign, end: int, *, announced_in: int | None = None) -> None:
    """`announced_in` is the number of the entry in which the GM ordered it."""
    start, step = campaign.game_time, last_step(campaign)
    campaign.game_time = end
    campaign.save(update_fields=["game_time"])
    passed = pass_time(campaign, on_the_clock(campaign), start)
    if step is None or announced_in or passed.entries:
        step = Advance(campaign=campaign, by_gm=bool(announced_in), start=start, readings=passed.readings)
        step.entries = [*filter(None, [announced_in]), *passed.entries]
    for key, condition in passed.before.items():
        if step.after.get(key, condition) != condition and key not in step.edited:
            step.edited.append(key)
    step.end, step.before, step.after = end, passed.before | step.before, step.after | passed.after
    step.save()


def pass_time(campaign: Campaign, characters: Sequence[Character], since: int) -> Passed:
    """From `since` to the clock, a dawn at a time, with one entry for each character whom it changes."""
    first = state = state_of(campaign, characters)
    passed, told = Passed(), defaultdict[Key, list[Event]](list)
    for end in dict.fromkeys([*dawns_between(since, campaign.game_time), campaign.game_time]):
        outcome = campaign.ruleset.pass_time(state, since, end, clock_dice(campaign))
        for event in outcome.events:
            told[event.target or event.actor].append(event)
        _take_readings(campaign, passed, (since, state), (end, outcome.state))
        since, state = end, outcome.state

    stored = {one.key: one.condition for one in characters}
    for one in save_conditions(characters, state):
        passed.before[one.key], passed.after[one.key] = stored[one.key], one.condition
    news = []
    for one in characters:
        if events := told[one.key]:
            old, new = first.characters[one.key], state.characters[one.key]
            changes = document_changes("condition", old.condition, new.condition, new)
            news.append((one, {"events": store_events(events), "changes": changes}))
    passed.entries = [one.number for one in record_each(campaign, kinds.TIME_TOLD, news)]
    return passed


def _take_readings(campaign: Campaign, passed: Passed, *ends: tuple[int, AnyState]) -> None:
    (start, before), (end, after) = ends
    for key, one in after.characters.items():
        if one.condition != before.characters[key].condition:
            old, new = (
                campaign.ruleset.summary(each).gauges[0].value for each in (before.characters[key], one)
            )
            if old != new:
                passed.readings.setdefault(key, [[start, old]]).append([end, new])
