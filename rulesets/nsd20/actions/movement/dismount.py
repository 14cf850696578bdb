"""Get out of the saddle. That it takes a move action is ours."""

from collections.abc import Mapping
from typing import Literal, Self

from rulesets.core.choices import Choice
from rulesets.core.documents import Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.events import Event
from rulesets.core.phrases import Phrase
from rulesets.nsd20.actions.base import Cost, NSd20Action
from rulesets.nsd20.actions.plan import Plan
from rulesets.nsd20.fight import NSd20State
from rulesets.nsd20.phrases import _
from rulesets.nsd20.riding.falls import jumps
from rulesets.nsd20.round import ActionLost, Round


class Dismount(NSd20Action):
    """Gets off one's mount. If it has moved this round, or is out of control, that takes Acrobatics."""

    COST = Cost.MOVE

    do: Literal["dismount"] = "dismount"

    @classmethod
    def offer(cls, plan: Plan) -> Choice | None:
        return Choice("dismount", _("Dismount"), tucked=True) if plan.place.mount else None

    def check(self, plan: Plan) -> Self:
        if not plan.place.mount:
            raise IllegalOrder(_("{name} is not riding.", name=plan.me.name), field="do")
        return self

    def leaves(self, plan: Plan) -> Plan:
        return plan.with_place(mount=None)

    def describe(self, state: NSd20State, key: Key) -> Phrase:
        return _("Dismount")

    def ends_on(self, key: Key, spots: Mapping[Key, float], mount: Key | None) -> None:
        return None

    def resolve(self, round_: Round, key: Key) -> None:
        if not (mount := round_.mount_of(key)):
            raise ActionLost("not_riding")
        if jumps(round_, key, mount, Event("dismounts", key, mount)):
            round_.change_place(key, mount=None)
