"""The smallest whole rule set. This folder is laid out as an installed package is."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from rulesets.core.choices import Choice, Option, Pick, Slot
from rulesets.core.documents import Action, Document, Label
from rulesets.core.errors import IllegalOrder
from rulesets.core.events import Event, Working
from rulesets.core.narration import Wording
from rulesets.core.phrases import Phrasebook
from rulesets.core.ruleset import RuleSet
from rulesets.core.state import Fight, Outcome
from rulesets.core.summary import Gauge, Summary
from rulesets.core.totals import Modifier, Total

_ = Phrasebook(Path(__file__).parent / "locale")
WARMTH = 3


class Sheet(Document):
    aim: Annotated[int, Field(ge=0, le=9), Label(_("Aim"))] = 0
    ducking: Annotated[int, Field(ge=0, le=99), Label(_("Ducking"))] = 4


class Condition(Document):
    warmth: Annotated[int, Field(ge=0, le=WARMTH), Label(_("Warmth"))] = WARMTH


class Throw(Action):
    do: Literal["throw"] = "throw"
    target: str


class Snowballs(RuleSet):
    title = "Snowballs"
    round_seconds = 5
    sheet_type, condition_type, options_type, fight_type = Sheet, Condition, Document, Fight
    action_types = (Throw,)
    gauges = ("warmth",)
    purposes = ("throw",)
    wording = Wording(
        sentences={"hit": (_("{actor} pelts {target}."),), "miss": (_("{actor} misses {target}."),)},
        terms={
            **{
                "throw": _("throw"),
                "aim": _("aim"),
                "ducking": _("ducking"),
                "hit": _("hit"),
                "miss": _("miss"),
            },
            **{"warmth": _("warmth"), "playing": _("playing"), "frozen": _("frozen"), "rest": _("rest")},
        },
    )

    def revise(self, character, changes):
        return replace(character, condition=Condition(**{**dict(character.condition), **changes}))

    def summary(self, character):
        warmth = character.condition.warmth
        health = "playing" if warmth else "frozen"
        gauges = (Gauge("warmth", warmth, WARMTH),)
        return Summary(health, health, (), gauges, down=not warmth, dead=False)

    def may_declare(self, state, key):
        return bool(state.characters[key].condition.warmth and self._foes(state, key))

    def slots(self, state, key):
        foes = tuple(Option(foe, state.characters[foe].name) for foe in self._foes(state, key))
        throw = Choice("throw", _("Throw"), (Pick("target", _("At"), foes),))
        return (Slot("main", _("Action"), (throw,), main=True),)

    def default_order(self, state, key):
        return tuple(Throw(target=foe) for foe in self._foes(state, key)[:1])

    def check_order(self, state, key, actions):
        if len(actions) > 1 or any(one.target not in self._foes(state, key) for one in actions):
            raise IllegalOrder(_("Throw one snowball, at a foe."))
        return tuple(actions)

    def describe(self, state, key, action):
        return _("Throw a snowball")

    def resolve(self, state, orders, dice):
        characters, events = dict(state.characters), []
        for key in (place.key for place in state.fight.places):
            for foe in (one.target for one in orders.get(key, ()) if state.fight.has(one.target)):
                face, target = dice.roll(key, "throw")(6), characters[foe]
                die, aim = Modifier("", face, text="1d6", faces=(face,)), characters[key].sheet.aim
                roll, needed = (
                    Total.of(key, die, Modifier("aim", aim)),
                    Total.of(foe, Modifier("ducking", target.sheet.ducking)),
                )
                result = "hit" if roll.value >= needed.value else "miss"
                if result == "hit":
                    characters[foe] = self.revise(target, {"warmth": max(target.condition.warmth - 1, 0)})
                events.append(
                    Event(
                        result,
                        key,
                        foe,
                        workings=(Working("throw", roll, needed, result),),
                        turn=key,
                        overt=True,
                    )
                )
        fight = state.fight.model_copy(update={"round": state.fight.round + 1})
        return Outcome(replace(state, characters=characters, fight=fight), tuple(events))

    def end(self, state, fates, dice):
        return Outcome(replace(state, fight=None))

    def _foes(self, state, key):
        return [place.key for place in state.fight.places if place.side != state.fight.place(key).side]
