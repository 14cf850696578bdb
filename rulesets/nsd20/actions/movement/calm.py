"""Quiet a frightened mount. That it takes a move action is ours."""

from typing import Literal, Self

from rulesets.core.choices import Choice
from rulesets.core.documents import Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.phrases import Phrase
from rulesets.nsd20.actions.base import Cost, NSd20Action
from rulesets.nsd20.actions.plan import Plan
from rulesets.nsd20.character import without_states
from rulesets.nsd20.condition import Status
from rulesets.nsd20.fight import NSd20State
from rulesets.nsd20.phrases import _
from rulesets.nsd20.riding.control import soothe
from rulesets.nsd20.round import ActionLost, Round


class Calm(NSd20Action):
    """A Ride check, with Animal handling, ends the mount's being shaken. Failure loses control of it."""

    COST = Cost.MOVE

    do: Literal["calm"] = "calm"

    @classmethod
    def offer(cls, plan: Plan) -> Choice | None:
        return Choice("calm", _("Calm the mount")) if _is_frightened(plan) else None

    def check(self, plan: Plan) -> Self:
        if not _is_frightened(plan):
            raise IllegalOrder(_("{name} is not riding a frightened mount.", name=plan.me.name), field="do")
        return self

    def describe(self, state: NSd20State, key: Key) -> Phrase:
        return _("Calm the mount")

    def resolve(self, round_: Round, key: Key) -> None:
        if not (mount := round_.mount_of(key)):
            raise ActionLost("not_riding")
        if Status.SHAKEN not in round_.fighters[mount].condition.states:
            raise ActionLost("aid_is_no_use", mount)
        if soothe(round_, key, f"calm {round_.step}", success="calms"):
            round_.put(without_states(round_.fighters[mount], {Status.SHAKEN}))


def _is_frightened(plan: Plan) -> bool:
    mount = plan.place.mount
    return mount is not None and Status.SHAKEN in plan.state.characters[mount].condition.states
