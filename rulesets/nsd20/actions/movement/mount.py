"""Get into the saddle. That it takes a move action is ours."""

from collections.abc import Mapping
from typing import Literal, Self

from rulesets.core.choices import Choice
from rulesets.core.documents import Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.events import Event
from rulesets.core.phrases import Phrase
from rulesets.nsd20.actions.base import Cost, NSd20Action, name_of, need_in_reach
from rulesets.nsd20.actions.plan import Plan
from rulesets.nsd20.condition import Status
from rulesets.nsd20.fight import NSd20State
from rulesets.nsd20.phrases import _
from rulesets.nsd20.riding.falls import has_fallen, jumps
from rulesets.nsd20.round import ActionLost, Round
from rulesets.nsd20.space import in_reach


class Mount(NSd20Action):
    """Gets on an ally that can be ridden. If it is moving, that takes Acrobatics."""

    COST = Cost.MOVE

    do: Literal["mount"] = "mount"
    target: Key

    @classmethod
    def offer(cls, plan: Plan) -> Choice | None:
        mounts = plan.near(place for place in plan.allies if _can_mount(plan, place.key))
        return Choice("mount", _("Mount up"), (plan.pick(mounts),), tucked=True) if mounts else None

    def check(self, plan: Plan) -> Self:
        mount = plan.target(self.target)
        if not _can_mount(plan, mount.key):
            cause = _("{name} cannot mount {mount} now.", name=plan.me.name, mount=mount.name)
            raise IllegalOrder(cause, field="target")
        return self

    def leaves(self, plan: Plan) -> Plan:
        return plan.with_place(mount=self.target, at=plan.places[self.target].at)

    def describe(self, state: NSd20State, key: Key) -> Phrase:
        return _("Mount {target}", target=name_of(state, self.target))

    def ends_at(self, key: Key, spots: Mapping[Key, float], speed: float) -> float:
        goal = spots.get(self.target, spots[key])
        return goal if in_reach(spots[key], goal) else spots[key]

    def ends_on(self, key: Key, spots: Mapping[Key, float], mount: Key | None) -> Key | None:
        return self.target if spots.get(self.target) == spots[key] else mount

    def resolve(self, round_: Round, key: Key) -> None:
        need_in_reach(round_, key, self.target)
        if not _can_mount(Plan(round_.state(), key), self.target):
            raise ActionLost("cannot_mount", self.target)
        if jumps(round_, key, self.target, Event("mounts", key, self.target)):
            seat = round_.places[self.target]
            round_.change_place(key, mount=seat.key, at=seat.at, height=seat.height)
            round_.mounts.add(seat.key)


def _can_mount(plan: Plan, key: Key) -> bool:
    mount, place, fight = plan.state.characters[key], plan.places[key], plan.fight
    if not (key in fight.mounts or mount.sheet.rideable) or has_fallen(mount):
        return False
    free = place.side == plan.place.side and not place.mount and not fight.rider_of(key)
    on_foot = not plan.place.mount and plan.key not in fight.mounts
    return free and on_foot and not (plan.has(Status.PRONE) or plan.has(Status.GRAPPLED))
