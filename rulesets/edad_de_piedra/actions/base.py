"""What every action can do: offer itself, check itself and play itself."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from enum import IntEnum, auto
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, SerializeAsAny, WithJsonSchema, field_validator

from rulesets.core.choices import Amount, Option, Pick
from rulesets.core.documents import Action, Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.narration import signed
from rulesets.core.phrases import Phrase
from rulesets.edad_de_piedra.character import has, is_dead, is_down
from rulesets.edad_de_piedra.condition import Status
from rulesets.edad_de_piedra.fight import EdadState, Ground
from rulesets.edad_de_piedra.phrases import _
from rulesets.edad_de_piedra.round import Round
from rulesets.edad_de_piedra.words.terms import TERMS

Fields = tuple[Pick | Amount, ...]

_BY_NAME: dict[str, type["Deed"]] = {}
_ANOTHER_ACTION = WithJsonSchema(
    {
        "anyOf": [{"type": "object"}, {"type": "null"}],
        "description": "Another action, at −5, for when this one cannot be done.",
    }
)


class Phase(IntEnum):
    MOVEMENT = auto()
    RANGED = auto()
    MELEE = auto()
    GRAPPLES = auto()
    MAGIC_AND_OBJECTS = auto()
    SKILLS = auto()


class Deed(Action):
    TITLE: ClassVar[Phrase]
    HINT: ClassVar[Phrase | str] = ""
    PHASE: ClassVar[Phase]
    OFFENSIVE: ClassVar[bool] = False
    ON_FOOT: ClassVar[bool] = False  # not from the ground
    ALONE: ClassVar[bool] = False  # it takes the whole round
    TUCKED: ClassVar[bool] = True

    fallback: Annotated[SerializeAsAny["Deed | None"], _ANOTHER_ACTION] = Field(
        default=None, exclude_if=lambda fallback: fallback is None
    )

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if not (do := cls.model_fields["do"]).is_required():
            _BY_NAME[do.default] = cls

    @field_validator("fallback", mode="before")
    @classmethod
    def _as_its_own_action(cls, written: object) -> object:
        if written is None:
            return None
        fields = written.model_dump() if isinstance(written, Deed) else written
        if not (isinstance(fields, Mapping) and str(fields.get("do")) in _BY_NAME):
            raise IllegalOrder(_("A fallback must be an action, with a known “do”."), field="fallback")
        if fields.get("fallback") is not None:
            raise IllegalOrder(_("An order can have only one fallback."), field="fallback")
        return _BY_NAME[fields["do"]].model_validate(fields)

    @classmethod
    def offer(cls, ground: Ground, key: Key) -> Fields | None:
        """Its fields in the order form, or None if there is nothing to choose from."""
        return ()

    def check(self, ground: Ground, key: Key) -> Self:
        """The action as it is to be stored. Raises IllegalOrder."""
        refuse(ground, key, self.bar(ground, key))
        return self

    def bar(self, ground: Ground, key: Key) -> str | None:
        """The term for what forbids it, both as it is declared and as its turn comes."""
        one = ground.fighters[key]
        if is_down(one):
            return "is_down"
        if has(one, Status.GRAPPLED):
            return "is_held"
        if self.OFFENSIVE and has(one, Status.STUNNED):
            return "is_stunned"
        return "is_prone" if self.ON_FOOT and has(one, Status.PRONE) else None

    def obstacle(self, round_: Round, key: Key) -> str | None:
        """The term for what stops it as its turn comes. Distance is judged only then, since foes move."""
        return self.bar(round_, key)

    def is_spoiled(self, round_: Round, key: Key) -> bool:
        """It could be done, but a fallback is better."""
        return False

    def phase(self, ground: Ground, key: Key) -> Phase:
        return self.PHASE

    def brace(self, round_: Round, key: Key) -> None:
        """What holds from the start of the round, such as a lowered guard."""

    def describe(self, state: EdadState, key: Key) -> Phrase:
        if other := state.characters.get(getattr(self, "target", None) or ""):
            return self.toward(other.name)
        return self.TITLE

    def toward(self, name: str) -> Phrase:
        return _("{action}: {target}", action=self.TITLE, target=name)

    @abstractmethod
    def play(self, round_: Round, key: Key) -> None: ...


class Assault(Deed):
    """An action against someone else."""

    OFFENSIVE = True
    PHASE = Phase.MELEE

    target: Key

    @classmethod
    def marks(cls, ground: Ground, key: Key) -> list[Key]:
        """The foes that the form offers."""
        return ground.foes(key)

    @classmethod
    def offer(cls, ground: Ground, key: Key) -> Fields | None:
        return (targets(ground, key, foes),) if (foes := cls.marks(ground, key)) else None

    def bar(self, ground: Ground, key: Key) -> str | None:
        if cause := super().bar(ground, key):
            return cause
        return "own_target" if self.target == key else absence(ground, self.target)

    def obstacle(self, round_: Round, key: Key) -> str | None:
        return self.bar(round_, key) or self.out_of_reach(round_, key)

    def out_of_reach(self, round_: Round, key: Key) -> str | None:
        if self.target in round_.escaped:
            return "target_fled"
        return None if round_.in_reach(key, self.target) else "too_far"

    def is_spoiled(self, round_: Round, key: Key) -> bool:
        return is_down(round_.fighters[self.target])


def absence(ground: Ground, target: Key) -> str | None:
    return "no_target" if target not in ground.fighters or is_dead(ground.fighters[target]) else None


def refuse(ground: Ground, key: Key, cause: str | None) -> None:
    if cause:
        field = "target" if cause in ("no_target", "own_target") else None
        name = ground.fighters[key].name
        raise IllegalOrder(_("{name} cannot do that: {why}.", name=name, why=TERMS[cause]), field=field)


def meters(distance: float) -> str:
    return f"{signed(distance, plus='')} m"


def targets(ground: Ground, key: Key, others: Iterable[Key]) -> Pick:
    options = (
        Option(
            other,
            ground.fighters[other].name,
            "" if ground.in_reach(key, other) else meters(ground.distance(key, other)),
        )
        for other in others
    )
    return Pick("target", _("Target"), tuple(options))
