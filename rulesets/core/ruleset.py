"""The interface of a rule set. No app asks which one it has: whatever differs is a member here."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from rulesets.core import harming, staging
from rulesets.core.adjusting import Adjuster
from rulesets.core.bestiary import Creature
from rulesets.core.charts import Chart, Stamina
from rulesets.core.checks import Check, check_event, situational, thrown
from rulesets.core.choices import Slot
from rulesets.core.diagrams import Diagram
from rulesets.core.documents import Action, Document, Gear, Key
from rulesets.core.errors import RuleError
from rulesets.core.events import Event, Working
from rulesets.core.foretelling import OwnDice, own_rolls
from rulesets.core.interventions import Adjustment
from rulesets.core.narration import Wording
from rulesets.core.odds import Odds
from rulesets.core.phrases import Phrase, _
from rulesets.core.routines import RESTING, Routine
from rulesets.core.samples import Sample
from rulesets.core.standing import Repertoire, Standing
from rulesets.core.state import CharacterT, Fate, FightT, OptionsT, Outcome, Place, State, places_of
from rulesets.core.summary import Summary
from rulesets.core.totals import Total
from rulesets.dice.sources import Dice, Roll

ActionT = TypeVar("ActionT", bound=Action)


@dataclass(frozen=True, slots=True)
class Listing:
    """A piece of gear in the starting catalog. It takes its name in the language of whoever picks it."""

    id: str
    name: Phrase
    gear: Gear
    ours: bool = False  # the rule text does not give its numbers


@dataclass(frozen=True, slots=True)
class GearFlag:
    """A yes or no that a scenario writes on a piece of gear, and the condition keeps as a list of keys."""

    name: str
    listed_when: bool
    field: str  # of the condition; its label says which gear it is about


@dataclass(frozen=True, slots=True)
class Appeal:
    """The words for what players may ask, and the GM may grant, in place of how an event fell."""

    title: Phrase  # "Lasting injury instead"
    help: Phrase
    prompt: Phrase  # labels the ruling's text: "Which injury?"
    numeric: bool = False  # the ruling gives a `value`, and no text
    askable: bool = True  # players may ask for it


class RuleSet(ABC, Generic[CharacterT, FightT, OptionsT, ActionT]):
    """Registered under the entry point group `asalto.rulesets`. Every method is a pure function."""

    title: str
    round_seconds: int
    wording: Wording

    sheet_type: type[Document]
    condition_type: type[Document]
    weapon_type: type[Gear] = Gear
    armor_type: type[Gear] = Gear
    action_types: tuple[type[ActionT], ...]
    options_type: type[OptionsT]
    fight_type: type[FightT]
    gauges: tuple[str, ...] = ()  # the keys of those in a `summary`, for the API's schema

    weapons: tuple[Listing, ...] = ()
    armor: tuple[Listing, ...] = ()
    bestiary: tuple[Creature, ...] = ()

    purposes: tuple[str, ...]  # all that its dice are rolled for
    gear_flags: tuple[GearFlag, ...] = ()

    # What the GM may set as a fight begins, and add to it.
    has_surprise: bool = False
    has_mounts: bool = False
    adjuster: Adjuster = Adjuster(adjustable=())  # its terms are all the rule set's to word
    appeals: Mapping[str, Appeal] = {}  # by the kind of the event

    # The ways in which the GM may harm and heal by hand, the usual one first.
    harms: Mapping[str, Phrase] = harming.HARMS
    cures: Mapping[str, Phrase] = harming.CURES
    lasting_flags: tuple[str, ...] = ()  # names of `gear_flags` that go with a piece when it changes hands

    # How orders are given.
    appraises: bool = False  # the order form shows `appraise`
    gives_odds: bool = False  # the order form shows `odds`
    open_orders: bool = False  # `sees_order` decides on the NPCs' orders too, which are otherwise sealed
    change_warning: Phrase | None = None  # if an order binds once someone who may see it has declared

    about: Phrase | None = None  # shown where a GM picks the game and its house rules
    reference: str = ""  # the name of its page in docs/rules, which the site serves
    sample: Sample | None = None  # its demo campaign
    diagrams: Mapping[str, Diagram] = {}

    activities: tuple[str, ...] = ("rest",)  # terms. The first is what an empty routine means
    travel_routine: Routine = RESTING  # a usual day on the road, for the form to start from

    # Characters

    @abstractmethod
    def revise(self, character: CharacterT, changes: Mapping[str, Any]) -> CharacterT:
        """The character after a person has edited it, with its condition made consistent again.

        It is called after every edit. `changes` holds the labeled fields of the condition that the
        person set: none for an edit of the sheet or the gear. A new character comes in with a default
        condition. Raises RuleError, or pydantic's ValidationError, for values that cannot be.
        """

    @abstractmethod
    def summary(self, character: CharacterT) -> Summary: ...

    def adjusted(self, character: CharacterT) -> Mapping[str, Total]:
        """The sheet's fields that armor or condition changes, each with the sum that explains it."""
        return {}

    def figure(self, character: CharacterT) -> tuple[str, Mapping[str, Phrase | str]] | None:
        """Which of `diagrams` is their body, and what the sheet says of each zone, such as its armor."""
        return None

    def report(self, character: CharacterT) -> dict[str, Any]:
        """What a scenario can expect of a character beyond its summary, as JSON."""
        adjusted = {field: total.value for field, total in self.adjusted(character).items()}
        return {
            "sheet": {**character.sheet.model_dump(mode="json"), **adjusted},
            "holding": [weapon.name for weapon in character.weapons],
        }

    # The GM's hand, in a fight or out of one. Only the outcome's conditions and events are kept.

    def harm(
        self, state: State[CharacterT, FightT, OptionsT], key: Key, points: int, how: str, dice: Dice
    ) -> Outcome[CharacterT, FightT, OptionsT]:
        """`how` is one of `harms`. By default it lowers the condition's field named as the first gauge."""
        return harming.move_gauge(self, state, key, -points)

    def heal(
        self, state: State[CharacterT, FightT, OptionsT], key: Key, points: int, how: str
    ) -> Outcome[CharacterT, FightT, OptionsT]:
        """`how` is one of `cures`. It is never asked for the dead, and never goes over the maximum."""
        return harming.move_gauge(self, state, key, points)

    def receive(
        self, character: CharacterT, keys: Collection[Key], giver: CharacterT | None
    ) -> Mapping[str, Any]:
        """The changes, for `revise`, for gear that has just come to them. Armor arrives not worn."""
        changes = {}
        for flag in self.gear_flags:
            if flag.name == "worn" and not flag.listed_when:
                marked = [piece.key for piece in character.armor if piece.key in keys]
            elif giver and flag.name in self.lasting_flags:
                marked = [key for key in getattr(giver.condition, flag.field) if key in keys]
            else:
                continue
            changes[flag.field] = (*getattr(character.condition, flag.field), *marked)
        return changes

    # Checks outside a round

    def checks(self, character: CharacterT) -> tuple[Check, ...]:
        """Every skill, save and attribute that they can roll, with their wounds, load and states applied."""
        return ()

    def untrained(self, character: CharacterT, check_id: str) -> Check | None:
        """How they try one of another character's `checks` that is not among their own, if they can."""
        return None

    def roll_check(
        self,
        state: State[CharacterT, FightT, OptionsT],
        key: Key,
        check: Check,
        die: Roll,
        modifier: int = 0,
        against: Total | None = None,
    ) -> Event:
        """By default: its dice, its parts and the modifier for the situation. It changes nobody."""
        total = Total.of(key, *thrown(check.dice, die), *check.parts, *situational(modifier))
        return check_event(key, check, total, modifier, against)

    # Fights

    def begin(
        self,
        state: State[CharacterT, FightT, OptionsT],
        places: Sequence[Place],
        surprised: Collection[Key],
        dice: Dice,
    ) -> Outcome[CharacterT, FightT, OptionsT]:
        """Starts a fight. `open_round` comes next."""
        return Outcome(replace(state, fight=self.fight_type(places=tuple(places))))

    def open_round(
        self, state: State[CharacterT, FightT, OptionsT], dice: Dice
    ) -> Outcome[CharacterT, FightT, OptionsT]:
        """What happens before anyone declares, such as a new initiative roll."""
        return Outcome(state)

    @abstractmethod
    def may_declare(self, state: State[CharacterT, FightT, OptionsT], key: Key) -> bool:
        """Whether this fighter has anything to decide this round."""

    def awaits(self, state: State[CharacterT, FightT, OptionsT], key: Key) -> bool:
        """Whether the round waits for their order, or fills one in. It need not for a mere reaction."""
        return self.may_declare(state, key)

    def needs_ruling(self, actions: Sequence[ActionT]) -> bool:
        """Whether this is a free-form order, which its prose explains and the GM rules on."""
        return False

    def pairs(self, state: State[CharacterT, FightT, OptionsT]) -> tuple[tuple[Key, Key], ...]:
        """Who is locked in melee with whom as the round opens, each pair once."""
        return ()

    def sees_order(self, state: State[CharacterT, FightT, OptionsT], viewer: Key, of: Key) -> bool:
        """Whether one player's fighter knows what another's has declared. Allies do."""
        assert state.fight
        return state.fight.place(viewer).side == state.fight.place(of).side

    def goes_after(self, state: State[CharacterT, FightT, OptionsT], key: Key) -> tuple[Key, ...]:
        """Those who must have declared before this fighter may."""
        return ()

    def appraise(
        self, state: State[CharacterT, FightT, OptionsT], key: Key, actions: Sequence[ActionT]
    ) -> tuple[Working, ...]:
        """What a checked order will add to its rolls, for its player to see before committing to it."""
        return ()

    def odds(
        self,
        state: State[CharacterT, FightT, OptionsT],
        key: Key,
        actions: Sequence[ActionT],
        secret: Collection[Key],
    ) -> Odds | None:
        """The exact odds of an order's attack, if it has one and nobody else does anything.

        Nothing in them depends on the numbers of those in `secret`. Raises IllegalOrder or TooManyWays.
        """
        return None

    @abstractmethod
    def slots(self, state: State[CharacterT, FightT, OptionsT], key: Key) -> tuple[Slot, ...]:
        """The legal actions, likeliest first. They never depend on another fighter's numbers."""

    @abstractmethod
    def default_order(self, state: State[CharacterT, FightT, OptionsT], key: Key) -> tuple[ActionT, ...]:
        """What a fighter does for whom nobody declares: fight their opponent, else the nearest foe."""

    def repertoire(self, options: OptionsT) -> Repertoire:
        """The choices that `standing_order` honors under these house rules. No others are offered."""
        return Repertoire()

    def standing_order(
        self, state: State[CharacterT, FightT, OptionsT], key: Key, standing: Standing
    ) -> tuple[ActionT, ...]:
        """The order that these standing orders come to, from no more than the fighter could know."""
        return self.default_order(state, key)

    def foretell(
        self, state: State[CharacterT, FightT, OptionsT], key: Key, actions: Sequence[ActionT], dice: Dice
    ) -> tuple[Event, ...]:
        """How a checked order falls with the round's dice if nothing comes between: the hit, the damage.

        It tells only this fighter's own rolls, and never depends on another's order or dice.
        """
        return own_rolls(self.resolve(state, {key: actions}, OwnDice(dice, key)).events, key)

    @abstractmethod
    def check_order(
        self, state: State[CharacterT, FightT, OptionsT], key: Key, actions: Sequence[ActionT]
    ) -> tuple[ActionT, ...]:
        """The order as it is to be stored, with gear named by key. Raises IllegalOrder.

        No actions at all is a legal order for whoever may declare: they hold back.
        """

    @abstractmethod
    def describe(self, state: State[CharacterT, FightT, OptionsT], key: Key, action: ActionT) -> Phrase:
        """A declared action in a few words. Its target or its weapon may be gone from `state`."""

    @abstractmethod
    def resolve(
        self, state: State[CharacterT, FightT, OptionsT], orders: Mapping[Key, Sequence[ActionT]], dice: Dice
    ) -> Outcome[CharacterT, FightT, OptionsT]:
        """Plays the open round, and leaves the fight at the next one's number.

        Each order passed `check_order` when it was given, but anything may have been edited since:
        an action that can no longer be done is lost, with an event that says why. It never raises.
        """

    @abstractmethod
    def end(
        self, state: State[CharacterT, FightT, OptionsT], fates: Mapping[Key, Fate], dice: Dice
    ) -> Outcome[CharacterT, FightT, OptionsT]:
        """Ends the fight. Whoever is down and not in `fates` is helped."""

    # The GM's hand in an open round. Each raises RuleError for what cannot be.

    def station(
        self, state: State[CharacterT, FightT, OptionsT], place: Place, dice: Dice
    ) -> Outcome[CharacterT, FightT, OptionsT]:
        """Brings one of the state's characters into the fight, or changes a fighter's side, spot or mount."""
        return staging.station(state, place)

    def withdraw(
        self, state: State[CharacterT, FightT, OptionsT], key: Key, fate: Fate, dice: Dice
    ) -> Outcome[CharacterT, FightT, OptionsT]:
        """Takes a fighter out, for whom the fight then ends. `fate` counts only if they are down."""
        if key not in places_of(state):
            raise RuleError(_("That character is not in this fight."), field="key")
        lifted = self.adjuster.lift_from(state, {key}).state
        alone = self.end(lifted.without(set(state.characters) - {key}), {key: fate}, dice)
        return staging.leave(lifted, key, alone)

    def adjust(
        self, state: State[CharacterT, FightT, OptionsT], adjustment: Adjustment
    ) -> Outcome[CharacterT, FightT, OptionsT]:
        return self.adjuster.adjust(state, adjustment)

    def lift(
        self, state: State[CharacterT, FightT, OptionsT], adjustment_id: str
    ) -> Outcome[CharacterT, FightT, OptionsT]:
        """Ends an adjustment before its time."""
        return self.adjuster.lift_one(state, adjustment_id)

    # Time

    def pass_time(
        self, state: State[CharacterT, FightT, OptionsT], start: int, end: int, dice: Dice
    ) -> Outcome[CharacterT, FightT, OptionsT]:
        """Moves everyone who is not in the fight from one game time to a later one, by their routines.

        However a span is cut, the conditions and the events are the same. Each event has its `at`, and
        concerns its target, or else its actor. A doctor who is not in `state` is away for that time.
        """
        return Outcome(state)

    def prospects(
        self, state: State[CharacterT, FightT, OptionsT], key: Key, start: int, times: Sequence[int]
    ) -> Iterator[Mapping[Summary, float]]:
        """How `pass_time` may leave this character at each of these rising times: exact odds, and no dice.

        It stops short where the ways that things may fall grow too many to count.
        """
        return ({self.summary(state.characters[key]): 1.0} for _time in times)

    def check_routine(self, character: CharacterT, routine: Routine, options: OptionsT) -> None:
        """Raises RuleError, naming the character, for an activity that they cannot take up."""
        if unknown := [one.activity for one in routine.stretches if one.activity not in self.activities]:
            cause = _(
                "{name} cannot take up “{activity}”: choose one of {known}.",
                name=character.name,
                activity=unknown[0],
                known=", ".join(self.activities),
            )
            raise RuleError(cause, field="activity")

    def stamina(self, state: State[CharacterT, FightT, OptionsT], key: Key, now: int) -> Stamina:
        return Stamina()

    # Care. Each write raises RuleError for what cannot be. A rule set with no doctors leaves them all be.

    def doctors(self, state: State[CharacterT, FightT, OptionsT]) -> tuple[Key, ...]:
        """Those who know how to treat others, best first."""
        return ()

    def chart(self, state: State[CharacterT, FightT, OptionsT], key: Key, now: int) -> Chart:
        return Chart()

    def set_care(
        self, state: State[CharacterT, FightT, OptionsT], patient: Key, doctors: Sequence[Key]
    ) -> Outcome[CharacterT, FightT, OptionsT]:
        """Puts a patient in these doctors' care; with none, it ends. One who stays on may be away."""
        if doctors:
            raise RuleError(_("This game has no doctors."))
        return Outcome(state)

    def treat(
        self, state: State[CharacterT, FightT, OptionsT], doctor: Key, patient: Key, now: int, dice: Dice
    ) -> Outcome[CharacterT, FightT, OptionsT]:
        """Makes now the roll that the doctor would make at the next dawn, with the same die."""
        raise RuleError(_("This game has no doctors."))

    def relieve(
        self, state: State[CharacterT, FightT, OptionsT], key: Key
    ) -> Outcome[CharacterT, FightT, OptionsT]:
        """The GM grants the relief on this character's chart."""
        raise RuleError(_("There is nothing to grant."))


AnyRuleSet = RuleSet[Any, Any, Any, Any]
