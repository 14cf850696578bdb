"""Who goes first: a d20 that is kept, plus each fighter's INI as it is now."""

from dataclasses import replace

from rulesets.core.derived import derived
from rulesets.core.documents import Key
from rulesets.core.events import Event, Figure, Tone, Working
from rulesets.core.state import Outcome
from rulesets.core.totals import Total
from rulesets.dice.sources import Dice
from rulesets.nsd20 import burden
from rulesets.nsd20.character import Fighter
from rulesets.nsd20.checks import Purpose, die
from rulesets.nsd20.fight import NSd20Outcome, NSd20State, fight_of
from rulesets.nsd20.options import InitiativeRoll
from rulesets.nsd20.round import Round
from rulesets.nsd20.states import d20_modifiers
from rulesets.nsd20.stats import Stat


def roll_missing(state: NSd20State, dice: Dice) -> NSd20Outcome:
    """Rolls for whoever has no die yet: everyone at first, and later a newcomer."""
    fight = fight_of(state)
    per_side = state.options.initiative is InitiativeRoll.PER_SIDE
    rolls = dict(fight.side_rolls if per_side else fight.own_rolls)
    faces: dict[str, int] = {}
    events = []
    for place in fight.places:
        if place.key in fight.mounts:
            continue
        roller = place.side if per_side else place.key
        if roller not in rolls:
            faces[roller] = dice.roll(roller, Purpose.INITIATIVE)(20)
        if roller in faces:
            one = state.characters[place.key]
            # A side's die is nobody's own roll, so being shaken does not lower it.
            roll = Total.of(one.key, die(faces[roller]), *(() if per_side else d20_modifiers(one)))
            rolls[roller] = roll.value
            events.append(_event(one.key, Total.of(one.key, *roll.parts, *burden.initiative(one))))
    if not events:
        return Outcome(state)
    fight = fight.model_copy(update={"side_rolls" if per_side else "own_rolls": rolls})
    events.sort(key=lambda event: -event.figures["total"].value)
    return Outcome(replace(state, fight=fight), tuple(events))


def open_round(state: NSd20State, dice: Dice) -> NSd20Outcome:
    if state.options.initiative is InitiativeRoll.EACH_ROUND:
        state = replace(state, fight=fight_of(state).model_copy(update={"own_rolls": {}}))
    return roll_missing(state, dice)


def initiative_order(round_: Round) -> list[Key]:
    """Ties go to the higher INI, and then, since the sort is stable, to who joined first. Mounts go last."""
    fight = fight_of(round_.opening)
    per_side = round_.options.initiative is InitiativeRoll.PER_SIDE

    def lateness(key: Key) -> tuple[int, int]:
        roll = fight.side_rolls[round_.places[key].side] if per_side else fight.own_rolls[key]
        bonus = _bonus(round_.fighters[key])
        for part in round_.bonuses.take(key, Stat.INITIATIVE):
            bonus += part.value
        return -(roll + bonus), -bonus

    fighters = sorted((key for key in round_.places if key not in fight.mounts), key=lateness)
    return fighters + [key for key in round_.places if key in fight.mounts]


@derived
def _bonus(one: Fighter) -> int:
    return sum(part.value for part in burden.initiative(one))


def _event(key: Key, total: Total) -> Event:
    return Event(
        "initiative",
        key,
        figures={"total": Figure(total.value, (key,))},
        workings=(Working(Purpose.INITIATIVE, total),),
        tone=Tone.QUIET,
    )
