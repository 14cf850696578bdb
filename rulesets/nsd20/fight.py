"""What an NSd20 fight remembers between rounds."""

from pydantic import Field

from rulesets.core.documents import Document, Key
from rulesets.core.state import Fight, Outcome, State
from rulesets.core.state import places_of as places_of
from rulesets.nsd20.character import Fighter
from rulesets.nsd20.options import Options

Pair = tuple[Key, Key]


class Donning(Document):
    """Body armor that is partly on, and the standard actions that have gone into it."""

    piece: Key
    own: int = 0
    helped: int = 0


class NSd20Fight(Fight):
    side_rolls: dict[str, int] = Field(default_factory=dict)  # initiative, before anyone's INI
    own_rolls: dict[Key, int] = Field(default_factory=dict)
    surprised: tuple[Key, ...] = ()  # emptied as the first round ends
    placed: tuple[Key, ...] = ()  # all who have stood anywhere but at 0
    last_target: dict[Key, Key] = Field(default_factory=dict)
    last_attacker: dict[Key, Key] = Field(default_factory=dict)
    pairs: tuple[Pair, ...] = ()  # who was in melee with whom last round
    backs: tuple[Pair, ...] = ()  # the first has turned their back on the second
    held_by: dict[Key, Key] = Field(default_factory=dict)
    aided: tuple[Key, ...] = ()  # once for each aid that last round left unused
    donning: dict[Key, Donning] = Field(default_factory=dict)
    mounts: tuple[Key, ...] = ()  # all who have been ridden in this fight
    bolting: tuple[Key, ...] = ()  # the mounts that are out of control

    def is_mount(self, key: Key) -> bool:
        return key in self.mounts


NSd20State = State[Fighter, NSd20Fight, Options]
NSd20Outcome = Outcome[Fighter, NSd20Fight, Options]


def pair(one: Key, other: Key) -> Pair:
    """The same whichever is named first."""
    return (one, other) if one < other else (other, one)


def fight_of(state: NSd20State) -> NSd20Fight:
    assert state.fight, "only asked during a fight"
    return state.fight


def is_fighting(state: NSd20State, key: Key) -> bool:
    return key in places_of(state)


def remembering(state: NSd20State, **fields: object) -> NSd20State:
    """With these fields of the fight replaced."""
    return State(state.characters, state.options, fight_of(state).amended(fields))
