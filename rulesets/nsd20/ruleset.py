"""NSd20 as the site sees it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from rulesets.core.charts import Chart, Stamina
from rulesets.core.checks import Check
from rulesets.core.choices import Slot
from rulesets.core.documents import Key
from rulesets.core.events import Event
from rulesets.core.narration import Wording
from rulesets.core.odds import Odds
from rulesets.core.phrases import Phrase
from rulesets.core.routines import ON_THE_ROAD, Routine
from rulesets.core.ruleset import Appeal, GearFlag, RuleSet
from rulesets.core.standing import Repertoire, Standing
from rulesets.core.state import Fate, Place
from rulesets.core.summary import Summary
from rulesets.core.totals import Total
from rulesets.dice.sources import Dice
from rulesets.nsd20 import (
    adjustments,
    aftermath,
    burden,
    by_hand,
    catalog,
    clock,
    initiative,
    orders,
    revision,
    roster,
    sheet_checks,
    turns,
)
from rulesets.nsd20.actions import ACTIONS
from rulesets.nsd20.actions.base import NSd20Action
from rulesets.nsd20.actions.free_form import FreeForm
from rulesets.nsd20.bestiary import BESTIARY
from rulesets.nsd20.character import Fighter, worn_armor
from rulesets.nsd20.checks import Purpose
from rulesets.nsd20.condition import Condition
from rulesets.nsd20.default_order import default_order
from rulesets.nsd20.fatigue.activities import Activity, check_routine
from rulesets.nsd20.fatigue.stamina import stamina
from rulesets.nsd20.fight import NSd20Fight, NSd20Outcome, NSd20State
from rulesets.nsd20.gear import Armor, Weapon
from rulesets.nsd20.healing import care
from rulesets.nsd20.healing.chart import chart
from rulesets.nsd20.healing.prospects import prospects
from rulesets.nsd20.melee.opponents import standing_pairs
from rulesets.nsd20.odds import odds_of
from rulesets.nsd20.options import Options
from rulesets.nsd20.order_form import slots
from rulesets.nsd20.phrases import _
from rulesets.nsd20.sample import SAMPLE
from rulesets.nsd20.sheet import Sheet
from rulesets.nsd20.skills import Skill
from rulesets.nsd20.standing import REPERTOIRE, standing_order
from rulesets.nsd20.summary import summary
from rulesets.nsd20.words.sentences import SENTENCES
from rulesets.nsd20.words.terms import TERMS


class NSd20(RuleSet[Fighter, NSd20Fight, Options, NSd20Action]):
    title = "NSd20"
    reference = "nsd20"
    about = _("A d20 against a defense, armor that takes off damage, and wounds that need days to heal.")
    sample = SAMPLE
    bestiary = BESTIARY
    gauges = ("res",)
    round_seconds = 20
    wording = Wording(SENTENCES, TERMS)

    sheet_type = Sheet
    condition_type = Condition
    weapon_type = Weapon
    armor_type = Armor
    action_types = ACTIONS
    options_type = Options
    fight_type = NSd20Fight

    weapons = catalog.WEAPONS
    armor = catalog.ARMOR

    purposes = tuple(Purpose)
    gear_flags = (
        GearFlag("worn", False, "unworn"),
        *(GearFlag(name, True, name) for name in ("stowed", "dropped", "unloaded")),
    )

    lasting_flags = ("unloaded",)
    harms = by_hand.HARMS

    has_surprise = True
    has_mounts = True
    gives_odds = True
    adjuster = adjustments.ADJUSTER
    appeals = {
        "critical": Appeal(
            _("Lasting injury instead"),
            _("The blow does normal damage, not double, and leaves a lasting injury, such as a limp."),
            _("Which injury?"),
        )
    }

    activities = tuple(activity.value for activity in Activity)
    travel_routine = ON_THE_ROAD

    def revise(self, character: Fighter, changes: Mapping[str, Any]) -> Fighter:
        return revision.revise(character, changes)

    def summary(self, character: Fighter) -> Summary:
        return summary(character)

    def adjusted(self, character: Fighter) -> Mapping[str, Total]:
        return burden.adjusted(character)

    def report(self, character: Fighter) -> dict[str, Any]:
        report = super().report(character)
        skills = report["sheet"]["skills"]
        for skill in skills.keys() & set(Skill):
            skills[skill] = sum(part.value for part in burden.skill(character, skill))
        return {
            **report,
            "worn": [piece.part.value for piece in worn_armor(character)],
            "holding": [one.name for one in character.weapons if one.key not in character.condition.dropped],
            "injuries": [injury.text for injury in character.condition.injuries],
        }

    def harm(self, state: NSd20State, key: Key, points: int, how: str, dice: Dice) -> NSd20Outcome:
        return by_hand.harm(state, key, points, how, dice)

    def heal(self, state: NSd20State, key: Key, points: int, how: str) -> NSd20Outcome:
        return by_hand.heal(state, key, points)

    def checks(self, character: Fighter) -> tuple[Check, ...]:
        return sheet_checks.checks(character)

    def untrained(self, character: Fighter, check_id: str) -> Check | None:
        return sheet_checks.untrained(character, check_id)

    def begin(
        self, state: NSd20State, places: Sequence[Place], surprised: Collection[Key], dice: Dice
    ) -> NSd20Outcome:
        return roster.begin(state, places, surprised, dice)

    def open_round(self, state: NSd20State, dice: Dice) -> NSd20Outcome:
        return initiative.open_round(state, dice)

    def may_declare(self, state: NSd20State, key: Key) -> bool:
        return orders.may_declare(state, key)

    def awaits(self, state: NSd20State, key: Key) -> bool:
        return orders.awaits(state, key)

    def needs_ruling(self, actions: Sequence[NSd20Action]) -> bool:
        return any(isinstance(one, FreeForm) for action in actions for one in action.with_fallbacks())

    def pairs(self, state: NSd20State) -> tuple[tuple[Key, Key], ...]:
        return standing_pairs(state) if state.fight else ()

    def odds(
        self, state: NSd20State, key: Key, actions: Sequence[NSd20Action], secret: Collection[Key]
    ) -> Odds | None:
        return odds_of(state, key, actions, secret)

    def slots(self, state: NSd20State, key: Key) -> tuple[Slot, ...]:
        return slots(state, key)

    def default_order(self, state: NSd20State, key: Key) -> tuple[NSd20Action, ...]:
        return default_order(state, key)

    def repertoire(self, options: Options) -> Repertoire:
        return REPERTOIRE

    def standing_order(self, state: NSd20State, key: Key, standing: Standing) -> tuple[NSd20Action, ...]:
        return standing_order(state, key, standing)

    def foretell(
        self, state: NSd20State, key: Key, actions: Sequence[NSd20Action], dice: Dice
    ) -> tuple[Event, ...]:
        rolls = super().foretell(state, key, actions, dice)
        # What a fall from the saddle does to them is a wound, and is left for the round to tell.
        return tuple(
            one for one in rolls if one.workings[0].purpose not in ("damage_taken", Purpose.WOUND_SAVE)
        )

    def check_order(
        self, state: NSd20State, key: Key, actions: Sequence[NSd20Action]
    ) -> tuple[NSd20Action, ...]:
        return orders.check_order(state, key, actions)

    def describe(self, state: NSd20State, key: Key, action: NSd20Action) -> Phrase:
        return orders.describe(state, key, action)

    def resolve(
        self, state: NSd20State, orders: Mapping[Key, Sequence[NSd20Action]], dice: Dice
    ) -> NSd20Outcome:
        return turns.resolve(state, orders, dice)

    def end(self, state: NSd20State, fates: Mapping[Key, Fate], dice: Dice) -> NSd20Outcome:
        return aftermath.end(state, fates)

    def station(self, state: NSd20State, place: Place, dice: Dice) -> NSd20Outcome:
        return roster.station(state, place, dice)

    def withdraw(self, state: NSd20State, key: Key, fate: Fate, dice: Dice) -> NSd20Outcome:
        return roster.withdraw(state, key, fate, dice)

    def pass_time(self, state: NSd20State, start: int, end: int, dice: Dice) -> NSd20Outcome:
        return clock.pass_time(state, start, end, dice)

    def prospects(
        self, state: NSd20State, key: Key, start: int, times: Sequence[int]
    ) -> Iterator[Mapping[Summary, float]]:
        return prospects(state, key, start, times)

    def check_routine(self, character: Fighter, routine: Routine, options: Options) -> None:
        super().check_routine(character, routine, options)
        check_routine(character, routine, options)

    def stamina(self, state: NSd20State, key: Key, now: int) -> Stamina:
        return stamina(state, key, now)

    def doctors(self, state: NSd20State) -> tuple[Key, ...]:
        return care.doctors(state)

    def chart(self, state: NSd20State, key: Key, now: int) -> Chart:
        return chart(state, key, now)

    def set_care(self, state: NSd20State, patient: Key, doctors: Sequence[Key]) -> NSd20Outcome:
        return care.set_care(state, patient, doctors)

    def treat(self, state: NSd20State, doctor: Key, patient: Key, now: int, dice: Dice) -> NSd20Outcome:
        return care.treat(state, doctor, patient, now, dice)

    def relieve(self, state: NSd20State, key: Key) -> NSd20Outcome:
        return care.relieve(state, key)
