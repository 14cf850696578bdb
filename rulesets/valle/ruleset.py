"""Valle as the site sees it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import repeat
from typing import Any

from rulesets.core.charts import Chart
from rulesets.core.checks import Check
from rulesets.core.choices import Slot
from rulesets.core.documents import Action, Key
from rulesets.core.events import Event, Working
from rulesets.core.narration import Wording
from rulesets.core.odds import Odds
from rulesets.core.phrases import Phrase
from rulesets.core.routines import ON_THE_ROAD, Routine
from rulesets.core.ruleset import GearFlag, RuleSet
from rulesets.core.standing import Repertoire, Standing
from rulesets.core.state import Fate, Outcome, Place
from rulesets.core.summary import Summary
from rulesets.core.totals import Total
from rulesets.dice.sources import Dice, Roll
from rulesets.valle import by_hand, catalog, checks, orders, rest, roster, turns
from rulesets.valle.actions import ACTIONS, Attack, FreeForm
from rulesets.valle.adjustments import ADJUSTER
from rulesets.valle.appeals import APPEALS
from rulesets.valle.appraisal import appraise
from rulesets.valle.bestiary import BESTIARY
from rulesets.valle.character import Fighter, adjusted, in_hand
from rulesets.valle.condition import Condition
from rulesets.valle.descriptions import describe
from rulesets.valle.fight import ValleFight, ValleOutcome, ValleState, is_fighting, is_present
from rulesets.valle.foretelling import foretell
from rulesets.valle.gear import Armor, Weapon
from rulesets.valle.holds import loosen
from rulesets.valle.odds import odds_of
from rulesets.valle.opponents import pairs
from rulesets.valle.options import Options
from rulesets.valle.order_form import slots
from rulesets.valle.phrases import _
from rulesets.valle.revision import revise
from rulesets.valle.rolls import Purpose
from rulesets.valle.sample import SAMPLE
from rulesets.valle.sentences import SENTENCES
from rulesets.valle.sheet import Sheet
from rulesets.valle.standing import repertoire, standing_order
from rulesets.valle.summary import chart, summary
from rulesets.valle.terms import TERMS


class Valle(RuleSet[Fighter, ValleFight, Options, Action]):
    title = "Valle"
    reference = "valle"
    round_seconds = 6  # ours
    wording = Wording(SENTENCES, TERMS)
    sample = SAMPLE
    gauges = ("stamina", "wounds_left")
    bestiary = BESTIARY
    about = _(
        "The eight combat maneuvers are Valle's. The core under them (rolls, initiative, wounds and rest) "
        "is our stand-in, which you fit to your own manual."
    )

    sheet_type = Sheet
    condition_type = Condition
    weapon_type = Weapon
    armor_type = Armor
    action_types = ACTIONS
    options_type = Options
    fight_type = ValleFight

    weapons = catalog.WEAPONS
    armor = catalog.ARMOR

    purposes = tuple(purpose.value for purpose in Purpose)
    gear_flags = (GearFlag("worn", False, "unworn"), GearFlag("dropped", True, "dropped"))

    harms = by_hand.HARMS
    cures = by_hand.CURES

    adjuster = ADJUSTER
    appeals = APPEALS
    gives_odds = True
    appraises = True

    activities = rest.ACTIVITIES
    travel_routine = ON_THE_ROAD

    def revise(self, character: Fighter, changes: Mapping[str, Any]) -> Fighter:
        return revise(character, changes)

    def summary(self, character: Fighter) -> Summary:
        return summary(character)

    def adjusted(self, character: Fighter) -> Mapping[str, Total]:
        return adjusted(character)

    def report(self, character: Fighter) -> dict[str, Any]:
        return {
            **super().report(character),
            "wounds": character.condition.wounds,
            "holding": [weapon.name for weapon in in_hand(character)],
            "worn": [one.name for one in character.armor if one.key not in character.condition.unworn],
        }

    def harm(self, state: ValleState, key: Key, points: int, how: str, dice: Dice) -> ValleOutcome:
        return by_hand.harm(state, key, points, how)

    def heal(self, state: ValleState, key: Key, points: int, how: str) -> ValleOutcome:
        return by_hand.heal(state, key, points, how)

    def checks(self, character: Fighter) -> tuple[Check, ...]:
        return checks.checks(character)

    def untrained(self, character: Fighter, check_id: str) -> Check | None:
        return checks.check_of(character, check_id)

    def roll_check(
        self,
        state: ValleState,
        key: Key,
        check: Check,
        die: Roll,
        modifier: int = 0,
        against: Total | None = None,
    ) -> Event:
        return checks.roll_check(state, key, check, die, modifier, against)

    def begin(
        self, state: ValleState, places: Sequence[Place], surprised: Collection[Key], dice: Dice
    ) -> ValleOutcome:
        return roster.begin(state, places)

    def may_declare(self, state: ValleState, key: Key) -> bool:
        return is_fighting(state, key)

    def needs_ruling(self, actions: Sequence[Action]) -> bool:
        fallbacks = (action.fallback for action in actions if isinstance(action, Attack))
        return any(isinstance(action, FreeForm) for action in (*actions, *fallbacks))

    def pairs(self, state: ValleState) -> tuple[tuple[Key, Key], ...]:
        return pairs(state) if state.fight else ()

    def appraise(self, state: ValleState, key: Key, actions: Sequence[Action]) -> tuple[Working, ...]:
        return appraise(state, key, actions)

    def odds(
        self, state: ValleState, key: Key, actions: Sequence[Action], secret: Collection[Key]
    ) -> Odds | None:
        return odds_of(state, key, actions, secret)

    def slots(self, state: ValleState, key: Key) -> tuple[Slot, ...]:
        return slots(state, key)

    def default_order(self, state: ValleState, key: Key) -> tuple[Action, ...]:
        return orders.default_order(state, key)

    def repertoire(self, options: Options) -> Repertoire:
        return repertoire(options)

    def standing_order(self, state: ValleState, key: Key, standing: Standing) -> tuple[Action, ...]:
        return standing_order(state, key, standing)

    def foretell(
        self, state: ValleState, key: Key, actions: Sequence[Action], dice: Dice
    ) -> tuple[Event, ...]:
        return foretell(state, key, actions, dice)

    def check_order(self, state: ValleState, key: Key, actions: Sequence[Action]) -> tuple[Action, ...]:
        return orders.check_order(state, key, actions)

    def describe(self, state: ValleState, key: Key, action: Action) -> Phrase:
        return describe(state, key, action)

    def resolve(self, state: ValleState, orders: Mapping[Key, Sequence[Action]], dice: Dice) -> ValleOutcome:
        return turns.resolve(state, orders, dice)

    def end(self, state: ValleState, fates: Mapping[Key, Fate], dice: Dice) -> ValleOutcome:
        return roster.end(state, fates)

    def withdraw(self, state: ValleState, key: Key, fate: Fate, dice: Dice) -> ValleOutcome:
        left = super().withdraw(state, key, fate, dice)
        freed = loosen(left.state)
        return Outcome(freed.state, (*left.events, *freed.events))

    def pass_time(self, state: ValleState, start: int, end: int, dice: Dice) -> ValleOutcome:
        return rest.pass_time(state, start, end)

    def prospects(
        self, state: ValleState, key: Key, start: int, times: Sequence[int]
    ) -> Iterator[Mapping[Summary, float]]:
        if is_present(state, key):  # time stands still for those in the fight
            return repeat({summary(state.characters[key]): 1.0}, len(times))
        return rest.prospects(state.characters[key], start, times)

    def check_routine(self, character: Fighter, routine: Routine, options: Options) -> None:
        super().check_routine(character, routine, options)
        rest.check_routine(character, routine)

    def chart(self, state: ValleState, key: Key, now: int) -> Chart:
        return chart(state.characters[key])
