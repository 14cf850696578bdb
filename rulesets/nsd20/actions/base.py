"""What every NSd20 action can do: offer, check, describe and resolve itself."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import Field, SerializeAsAny, WithJsonSchema, field_validator

from rulesets.core.choices import Choice
from rulesets.core.documents import Action, Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.phrases import Phrase
from rulesets.nsd20.actions.plan import Plan
from rulesets.nsd20.character import Fighter
from rulesets.nsd20.fight import NSd20State
from rulesets.nsd20.gear import Weapon
from rulesets.nsd20.phrases import _
from rulesets.nsd20.round import ActionLost, Round

MAX_FALLBACKS = 3  # one behind another


class Cost(StrEnum):
    REACTION = "reaction"
    FREE = "free"
    MOVE = "move"
    STANDARD = "standard"
    FULL = "full"


class Threat(NamedTuple):
    target: Key
    weapon: Weapon


_BY_NAME: dict[str, type["NSd20Action"]] = {}
# Spelled out, the schema of every action would hold that of all the others.
_ANOTHER_ACTION = WithJsonSchema(
    {
        "anyOf": [{"type": "object"}, {"type": "null"}],
        "description": "Another action, for when the target is down, gone or too far.",
    }
)


class NSd20Action(Action):
    COST: ClassVar[Cost]
    HANDIWORK: ClassVar[bool] = False  # hard on a fast mount, and impossible at a gallop

    fallback: Annotated[SerializeAsAny["NSd20Action | None"], _ANOTHER_ACTION] = Field(
        default=None, exclude_if=lambda fallback: fallback is None
    )

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if not (do := cls.model_fields["do"]).is_required():
            _BY_NAME[do.default] = cls

    @field_validator("fallback", mode="before")
    @classmethod
    def _as_its_own_action(cls, written: object) -> object:
        behind = written
        for _step in range(MAX_FALLBACKS):
            behind = (
                behind.get("fallback") if isinstance(behind, Mapping) else getattr(behind, "fallback", None)
            )
        if behind is not None:
            cause = _(
                "An action can have at most {limit} fallbacks, one behind another.", limit=MAX_FALLBACKS
            )
            raise IllegalOrder(cause, field="fallback")
        if written is None or isinstance(written, NSd20Action):
            return written
        if not (isinstance(written, Mapping) and str(written.get("do")) in _BY_NAME):
            raise IllegalOrder(_("A fallback must be an action, with a known “do”."), field="fallback")
        return _BY_NAME[written["do"]].model_validate(written)

    def with_fallbacks(self) -> Iterator["NSd20Action"]:
        yield self
        if self.fallback:
            yield from self.fallback.with_fallbacks()

    # As an order is made up

    @classmethod
    @abstractmethod
    def offer(cls, plan: Plan) -> Choice | None:
        """Its place in the order form, if it can be ordered now."""

    def check(self, plan: Plan) -> Self:
        """The action as it is to be stored. Raises IllegalOrder."""
        return self

    def leaves(self, plan: Plan) -> Plan:
        """What the order's next action is checked against."""
        return plan

    def takes(self, key: Key) -> Cost:
        """How much of that fighter's round."""
        return self.COST

    @abstractmethod
    def describe(self, state: NSd20State, key: Key) -> Phrase: ...

    # As a round's melees are foreseen

    def ends_at(self, key: Key, spots: Mapping[Key, float], speed: float) -> float:
        """Where it leaves its fighter, with everyone at these spots."""
        return spots[key]

    def ends_on(self, key: Key, spots: Mapping[Key, float], mount: Key | None) -> Key | None:
        """What it leaves its fighter riding, once `ends_at` has brought them to their spot."""
        return mount

    def threat(self, one: Fighter) -> Threat | None:
        """For an attack or a maneuver."""
        return None

    @property
    def breaks_away(self) -> bool:
        return False

    # As the round is played

    def prepare(self, round_: Round, key: Key) -> None:
        """Whatever counts from the start of the round, before anyone's turn."""

    def resolve(self, round_: Round, key: Key) -> None:
        """Whatever happens in its fighter's turn. Raises ActionLost."""


Orders = Mapping[Key, Sequence[NSd20Action]]


def name_of(state: NSd20State, key: Key) -> Phrase | str:
    return state.characters[key].name if key in state.characters else _("someone who is gone")


def need_present(round_: Round, target: Key) -> Fighter:
    if target not in round_.places:
        raise ActionLost("target_gone")
    return round_.fighters[target]


def need_in_reach(round_: Round, key: Key, target: Key) -> Fighter:
    one = need_present(round_, target)
    if not round_.in_reach(key, target):
        raise ActionLost("out_of_reach", target)
    return one
