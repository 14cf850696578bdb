"""Edad de Piedra as the site sees it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from rulesets.core.charts import Chart
from rulesets.core.checks import Check
from rulesets.core.choices import Slot
from rulesets.core.documents import Key
from rulesets.core.events import Event
from rulesets.core.foretelling import OwnDice, own_rolls
from rulesets.core.narration import Wording
from rulesets.core.odds import Odds
from rulesets.core.phrases import Phrase
from rulesets.core.routines import ON_THE_ROAD, Routine
from rulesets.core.ruleset import GearFlag, RuleSet
from rulesets.core.standing import Repertoire, Standing
from rulesets.core.state import Fate, Place
from rulesets.core.summary import Summary
from rulesets.core.totals import Total
from rulesets.dice.sources import Dice
from rulesets.edad_de_piedra import (
    by_hand,
    catalog,
    checks,
    figures,
    initiative,
    order_form,
    orders,
    phases,
    revision,
    roster,
)
from rulesets.edad_de_piedra.actions import ACTIONS
from rulesets.edad_de_piedra.actions.base import Deed
from rulesets.edad_de_piedra.actions.free_form import FreeForm
from rulesets.edad_de_piedra.bestiary import BESTIARY
from rulesets.edad_de_piedra.character import Fighter, held
from rulesets.edad_de_piedra.condition import Condition
from rulesets.edad_de_piedra.fight import ADJUSTER, EdadFight, EdadOutcome, EdadState, Ground, survey
from rulesets.edad_de_piedra.gear import Armor, Weapon
from rulesets.edad_de_piedra.healing import care, clock, nights
from rulesets.edad_de_piedra.healing.prospects import prospects
from rulesets.edad_de_piedra.odds import odds_of
from rulesets.edad_de_piedra.options import Declaration, Options
from rulesets.edad_de_piedra.phrases import _
from rulesets.edad_de_piedra.rolls import Purpose
from rulesets.edad_de_piedra.round import Round
from rulesets.edad_de_piedra.sample import SAMPLE
from rulesets.edad_de_piedra.sheet import Sheet
from rulesets.edad_de_piedra.standing import REPERTOIRE, standing_order
from rulesets.edad_de_piedra.summary import adjusted, summary
from rulesets.edad_de_piedra.words.sentences import SENTENCES
from rulesets.edad_de_piedra.words.terms import TERMS


class EdadDePiedra(RuleSet[Fighter, EdadFight, Options, Deed]):
    title = "Edad de Piedra"
    reference = "edad-de-piedra"
    about = _("Stone Age hunts and feuds: the slow declare first, blows land on a part and wounds bleed.")
    sample = SAMPLE
    bestiary = BESTIARY
    gauges = ("res",)
    round_seconds = 6  # ours
    wording = Wording(SENTENCES, TERMS)

    sheet_type = Sheet
    condition_type = Condition
    weapon_type = Weapon
    armor_type = Armor
    action_types = ACTIONS
    options_type = Options
    fight_type = EdadFight

    weapons = catalog.WEAPONS
    armor = catalog.ARMOR

    purposes = tuple(purpose.value for purpose in Purpose)
    gear_flags = (GearFlag("dropped", True, "dropped"), GearFlag("broken", True, "broken"))

    lasting_flags = ("broken",)
    harms = by_hand.HARMS

    has_surprise = True
    gives_odds = True
    adjuster = ADJUSTER
    open_orders = True
    change_warning = _("A faster fighter has already declared: changing your order now puts its rolls at −5.")
    diagrams = figures.DIAGRAMS

    activities = tuple(activity.value for activity in nights.Activity)
    travel_routine = ON_THE_ROAD

    def revise(self, character: Fighter, changes: Mapping[str, Any]) -> Fighter:
        return revision.revise(character, changes)

    def summary(self, character: Fighter) -> Summary:
        return summary(character)

    def adjusted(self, character: Fighter) -> Mapping[str, Total]:
        return adjusted(character)

    def figure(self, character: Fighter) -> tuple[str, Mapping[str, Phrase | str]]:
        return figures.figure(character)

    def report(self, character: Fighter) -> dict[str, Any]:
        return {
            **super().report(character),
            "worn": [part.value for piece in character.armor for part in piece.parts],
            "holding": [weapon.name for weapon in held(character)],
            "shots": character.condition.shots,
        }

    def harm(self, state: EdadState, key: Key, points: int, how: str, dice: Dice) -> EdadOutcome:
        return by_hand.harm(state, key, points, how, dice)

    def checks(self, character: Fighter) -> tuple[Check, ...]:
        return checks.checks(character)

    def untrained(self, character: Fighter, check_id: str) -> Check | None:
        return checks.untrained(character, check_id)

    def begin(
        self, state: EdadState, places: Sequence[Place], surprised: Collection[Key], dice: Dice
    ) -> EdadOutcome:
        return roster.begin(state, places, surprised)

    def open_round(self, state: EdadState, dice: Dice) -> EdadOutcome:
        round_ = Round(state, dice)
        round_.loosen()
        return initiative.roll_initiative(round_, round_.fighters)

    def may_declare(self, state: EdadState, key: Key) -> bool:
        return orders.may_declare(survey(state), key)

    def needs_ruling(self, actions: Sequence[Deed]) -> bool:
        return any(isinstance(one, FreeForm) for action in actions for one in (action, action.fallback))

    def pairs(self, state: EdadState) -> tuple[tuple[Key, Key], ...]:
        return Ground(state).pairs() if state.fight else ()

    def sees_order(self, state: EdadState, viewer: Key, of: Key) -> bool:
        """Only those of the slower, friend or foe."""
        return viewer == of or of in initiative.slower_than(survey(state), viewer)

    def goes_after(self, state: EdadState, key: Key) -> tuple[Key, ...]:
        if state.options.declaration is Declaration.OPEN:
            return ()
        ground = survey(state)
        slower = reversed(initiative.slower_than(ground, key))
        return tuple(other for other in slower if orders.may_declare(ground, other))

    def odds(
        self, state: EdadState, key: Key, actions: Sequence[Deed], secret: Collection[Key]
    ) -> Odds | None:
        return odds_of(state, key, actions, secret)

    def slots(self, state: EdadState, key: Key) -> tuple[Slot, ...]:
        return order_form.slots(Ground(state), key)

    def default_order(self, state: EdadState, key: Key) -> tuple[Deed, ...]:
        return orders.default_order(Ground(state), key)

    def repertoire(self, options: Options) -> Repertoire:
        return REPERTOIRE

    def standing_order(self, state: EdadState, key: Key, standing: Standing) -> tuple[Deed, ...]:
        return standing_order(survey(state), key, standing)

    def foretell(self, state: EdadState, key: Key, actions: Sequence[Deed], dice: Dice) -> tuple[Event, ...]:
        events = self.resolve(state, {key: actions}, OwnDice(dice, key)).events
        return own_rolls(events, key, blows=("struck", "bare_parry"))

    def check_order(self, state: EdadState, key: Key, actions: Sequence[Deed]) -> tuple[Deed, ...]:
        return orders.check_order(Ground(state), key, actions)

    def describe(self, state: EdadState, key: Key, action: Deed) -> Phrase:
        words = action.describe(state, key)
        if action.fallback:
            return _(
                "{action}; or else {fallback}", action=words, fallback=action.fallback.describe(state, key)
            )
        return words

    def resolve(self, state: EdadState, orders: Mapping[Key, Sequence[Deed]], dice: Dice) -> EdadOutcome:
        return phases.resolve(state, orders, dice)

    def end(self, state: EdadState, fates: Mapping[Key, Fate], dice: Dice) -> EdadOutcome:
        return roster.end(state, fates, dice)

    def station(self, state: EdadState, place: Place, dice: Dice) -> EdadOutcome:
        return roster.station(state, place, dice)

    def withdraw(self, state: EdadState, key: Key, fate: Fate, dice: Dice) -> EdadOutcome:
        return roster.withdraw(state, key, fate, dice)

    def pass_time(self, state: EdadState, start: int, end: int, dice: Dice) -> EdadOutcome:
        return clock.pass_time(state, start, end, dice)

    def prospects(
        self, state: EdadState, key: Key, start: int, times: Sequence[int]
    ) -> Iterator[Mapping[Summary, float]]:
        return prospects(state, key, start, times)

    def check_routine(self, character: Fighter, routine: Routine, options: Options) -> None:
        super().check_routine(character, routine, options)
        nights.check_routine(character, routine)

    def doctors(self, state: EdadState) -> tuple[Key, ...]:
        return care.healers(state)

    def chart(self, state: EdadState, key: Key, now: int) -> Chart:
        return care.chart(state, key, now)

    def set_care(self, state: EdadState, patient: Key, doctors: Sequence[Key]) -> EdadOutcome:
        return care.set_care(state, patient, doctors)

    def treat(self, state: EdadState, doctor: Key, patient: Key, now: int, dice: Dice) -> EdadOutcome:
        return care.treat(state, doctor, patient, now, dice)
