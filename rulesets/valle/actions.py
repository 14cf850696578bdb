"""What a fighter can order: one deed for their turn, one way to defend, and letting go."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from rulesets.core.documents import Action, Key
from rulesets.core.errors import IllegalOrder
from rulesets.valle.maneuvers import Effect, Maneuver
from rulesets.valle.phrases import _
from rulesets.valle.sheet import Name

UNARMED = "unarmed"  # as `weapon`: bare hands, whatever they hold
ANY_WEAPON, ANY_SHIELD = "weapon", "shield"  # as `item`
FARTHEST = 100_000  # meters along the line

GearName = Annotated[str, Field(max_length=100)]


class Stroke(Action):
    """An attack or a defense, either of which may carry a maneuver."""

    maneuver: Maneuver | None = None
    weapon: GearName | None = None
    points: int = 0
    item: GearName | None = None
    effect: Effect | None = None


class Attack(Stroke):
    do: Literal["attack"] = "attack"
    target: Key
    fallback: "Annotated[Deed, Field(discriminator='do')] | None" = Field(
        default=None, exclude_if=lambda fallback: fallback is None
    )

    @field_validator("fallback", mode="before")
    @classmethod
    def _only_one(cls, fallback: object) -> object:
        if isinstance(fallback, dict) and fallback.get("fallback") is not None:
            raise IllegalOrder(_("An order can have only one fallback."), field="fallback")
        return fallback


class Defend(Stroke):
    do: Literal["defend"] = "defend"


class Dodge(Action):
    do: Literal["dodge"] = "dodge"


class LetGo(Action):
    do: Literal["let_go"] = "let_go"


class StandUp(Action):
    do: Literal["stand_up"] = "stand_up"


class PickUp(Action):
    do: Literal["pick_up"] = "pick_up"
    weapon: GearName | None = None


class Move(Action):
    do: Literal["move"] = "move"
    to: Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]


class FreeForm(Action):
    """Whatever no rule covers. `check` is a skill on the sheet, or a trait."""

    do: Literal["free_form"] = "free_form"
    check: Name | None = None


class Wait(Action):
    do: Literal["wait"] = "wait"


Deed = Attack | StandUp | PickUp | Move | FreeForm | Wait
Attack.model_rebuild()

DEEDS = (Attack, StandUp, PickUp, Move, FreeForm, Wait)
DEFENSES = (Defend, Dodge)
ACTIONS = (*DEEDS, *DEFENSES, LetGo)
