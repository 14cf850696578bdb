"""A round while it is being played: the one mutable thing in the rules, and it never leaves them."""

from rulesets.core.documents import Key
from rulesets.core.events import Event
from rulesets.core.interventions import Ruling
from rulesets.core.state import State
from rulesets.dice.sources import Dice
from rulesets.nsd20.bonuses import Bonuses
from rulesets.nsd20.character import Fighter, is_down, with_health, with_state
from rulesets.nsd20.condition import Health, Status
from rulesets.nsd20.fight import NSd20State, Pair, fight_of, remembering
from rulesets.nsd20.gear import Weapon
from rulesets.nsd20.melee.lines import Lines
from rulesets.nsd20.melee.opponents import still_paired
from rulesets.nsd20.riding.pace import Pace
from rulesets.nsd20.space import ever_placed, in_reach, speed_of
from rulesets.nsd20.states import hindrance
from rulesets.nsd20.weapons import in_hand, is_in_hand


class ActionLost(Exception):
    """An action can no longer be done. `why` is the kind of the event that tells it."""

    def __init__(self, why: str, target: Key | None = None) -> None:
        self.why = why
        self.target = target


class Round:
    def __init__(self, state: NSd20State, dice: Dice) -> None:
        fight = fight_of(state)
        self.opening = state
        self.options = state.options
        self.dice = dice
        self.surprised = fight.surprised
        self.bonuses = Bonuses(fight.adjustments)

        # What the next round inherits
        self.places = {place.key: place for place in fight.places}
        self._riders = self._by_mount()
        self.fighters = {key: state.characters[key] for key in self.places}
        self.last_target = dict(fight.last_target)
        self.last_attacker = dict(fight.last_attacker)
        self.backs = set(fight.backs)
        self.held_by = dict(fight.held_by)
        self.donning = dict(fight.donning)
        self.mounts = set(fight.mounts)
        self.bolting = set(fight.bolting)
        self.imposed = set(fight.imposed)
        self.aided_earlier = list(fight.aided)
        self.aided: list[Key] = []

        # What the orders set before anyone's turn
        self.lines = Lines()
        self.stances: dict[Key, dict[str, int]] = {}  # to DEF, by source
        self.wielding: dict[Key, Weapon] = {}
        self.blocks: dict[Key, Weapon] = {}
        self.point_ready: set[Key] = set()  # they spend an action point if they are dying
        self.helpers: list[tuple[Key, Key]] = []  # with whose armor each means to help
        self.paces: dict[Key, Pace] = {}  # of all who mean to move

        # What has happened so far
        self.turn: Key | None = None
        self.step = 0  # in that fighter's order: it tells apart the dice of two moves
        self.acted: set[Key] = set()
        self.moved: set[Key] = set()
        self.unhorsed: set[Key] = set()
        self.changed_rung: set[Key] = set()
        self.events: list[Event] = []

    def put(self, one: Fighter) -> None:
        self.fighters[one.key] = one

    def set_health(self, key: Key, health: Health) -> None:
        self.put(with_health(self.fighters[key], health))
        self.changed_rung.add(key)

    def inflict(self, key: Key, state: Status) -> None:
        """A state with a cause of its own, which the end of an adjustment does not take away."""
        self.put(with_state(self.fighters[key], state))
        self.imposed.discard((key, state))

    def change_place(self, key: Key, **fields: object) -> None:
        self.places[key] = self.places[key].amended(fields)
        self._riders = self._by_mount()

    def tell(self, event: Event) -> None:
        self.events.append(event.in_turn(self.turn))

    def fell(self, key: Key) -> bool:
        """Whether they are down now, and were not when the orders were given."""
        return is_down(self.fighters[key]) and not is_down(self.opening.characters[key])

    def hindrance(self, key: Key) -> str | None:
        return hindrance(self.fighters[key], self.surprised) or ("unhorsed" if key in self.unhorsed else None)

    def is_yet_to_act(self, key: Key) -> bool:
        return key not in self.acted and not self.hindrance(key)

    def in_reach(self, one: Key, other: Key) -> bool:
        return in_reach(self.places[one].at, self.places[other].at)

    def spots(self) -> dict[Key, float]:
        return {key: place.at for key, place in self.places.items()}

    def speed(self, key: Key) -> float:
        return speed_of(key, self.places, self.fighters)

    def mount_of(self, key: Key) -> Key | None:
        return self.places[key].mount

    def ridden_by(self, rider: Key) -> Key:
        mount = self.mount_of(rider)
        assert mount, "only asked of someone in the saddle"
        return mount

    def rider_of(self, key: Key) -> Key | None:
        return self._riders.get(key)

    def has_riders(self) -> bool:
        return bool(self._riders)

    def _by_mount(self) -> dict[Key, Key]:
        return {place.mount: key for key, place in reversed(self.places.items()) if place.mount}

    def standing_pairs(self) -> tuple[Pair, ...]:
        return still_paired(fight_of(self.opening).pairs, self.places, self.fighters, self.mounts)

    def weapon_of(self, key: Key, *, melee: bool = False) -> Weapon | None:
        """What they are fighting with: their order's weapon, or else the first in hand."""
        one, ordered = self.fighters[key], self.wielding.get(key)
        if ordered in one.weapons and is_in_hand(one, ordered) and not (melee and ordered.ranged):
            return ordered
        return next(iter(in_hand(one, melee=melee)), None)

    def ruling(self, subject: str) -> Ruling | None:
        return next((one for one in reversed(fight_of(self.opening).rulings) if one.subject == subject), None)

    def state(self, **more: object) -> NSd20State:
        """As things stand, with any `more` fields of the fight replaced."""
        fight = fight_of(self.opening)
        return remembering(
            State({**self.opening.characters, **self.fighters}, self.options, fight),
            places=tuple(self.places.values()),
            placed=ever_placed(fight, (*fight.places, *self.places.values())),
            last_target=self.last_target,
            last_attacker=self.last_attacker,
            backs=tuple(sorted(self.backs)),
            held_by=self.held_by,
            donning=self.donning,
            mounts=tuple(sorted(self.mounts)),
            bolting=tuple(sorted(self.bolting)),
            imposed=tuple(sorted(self.imposed)),
            **more,
        )

    def closing(self) -> NSd20State:
        lines = self.lines
        return self.state(
            round=fight_of(self.opening).round + 1,
            surprised=(),
            rulings=(),
            aided=tuple(self.aided),
            # A pair that was foreseen and never met is forgotten.
            pairs=tuple(sorted(two for two in lines.locked if two in lines.clashed or self.in_reach(*two))),
        )
