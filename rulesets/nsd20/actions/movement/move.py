"""Go along the line: to a spot, up to someone, or just out of a melee."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field

from rulesets.core.choices import Amount, Choice, Option, Pick, When
from rulesets.core.documents import Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.events import Event, Tone
from rulesets.core.narration import signed
from rulesets.core.phrases import Phrase
from rulesets.core.state import Place
from rulesets.nsd20.actions.base import Cost, NSd20Action, name_of, need_present
from rulesets.nsd20.actions.plan import Plan
from rulesets.nsd20.condition import Health
from rulesets.nsd20.fight import NSd20State
from rulesets.nsd20.melee.backs import break_away, go_to
from rulesets.nsd20.phrases import _
from rulesets.nsd20.riding.control import need_control, obeys
from rulesets.nsd20.riding.pace import STRIDES, Pace, Stunt
from rulesets.nsd20.round import ActionLost, Round
from rulesets.nsd20.space import distance, up_to, uses_positions
from rulesets.nsd20.words.terms import TERMS

Meters = Annotated[float, Field(ge=-1_000_000, le=1_000_000)]

PACES = Pick(
    "pace",
    _("Pace"),
    tuple(Option(pace, TERMS[pace], f"×{strides}") for pace, strides in STRIDES.items()),
    tucked=True,
)
STUNTS = Pick(
    "stunt", _("Maneuver"), (Option("", _("None")), *(Option(one, TERMS[one]) for one in Stunt)), tucked=True
)


class Move(NSd20Action):
    """To the spot `to`, in meters, or else up to `target`. With neither, where there are no positions, it
    breaks away from a melee. `pace` and `stunt` are for riders."""

    COST = Cost.MOVE

    do: Literal["move"] = "move"
    to: Meters | None = None
    target: Key | None = None
    pace: Pace = Pace.WALK
    stunt: Stunt | None = None

    @classmethod
    def offer(cls, plan: Plan, moves: int = 1) -> Choice | None:
        """`moves` is 2 for a slot that may come after another move."""
        if not plan.speed:
            return None
        riding = (PACES, STUNTS) if plan.place.mount else ()
        if not uses_positions(plan.fight):
            return _without_positions(plan, riding)
        at, most = plan.place.at, moves * plan.speed * (STRIDES[Pace.GALLOP] if riding else 1)
        spot = Amount("to", _("To (m)"), round(at - most, 3), round(at + most, 3), only=When("target", ("",)))
        goals = (*map(plan.option, _goals(plan)), Option("", _("A spot on the line")))
        hint = _("up to {meters} m", meters=signed(plan.speed, plus=""))
        far = bool(plan.foes) and plan.gap(plan.foes[0]) > 0
        return Choice(
            "move", _("Move"), (Pick("target", _("Up to"), goals), spot, *riding), hint, tucked=not far
        )

    def check(self, plan: Plan) -> Self:
        check_can_move(plan)
        if not plan.place.mount and (self.pace is not Pace.WALK or self.stunt):
            raise IllegalOrder(_("{name} is not riding.", name=plan.me.name), field="pace")
        if self.to is not None:
            check_distance(plan, self.to, plan.speed * STRIDES[self.pace])
            return self.model_copy(update={"target": None})
        if self.target:
            plan.target(self.target)
        elif uses_positions(plan.fight):
            raise IllegalOrder(_("Say where to move: to a spot, or up to someone."), field="to")
        return self

    def leaves(self, plan: Plan) -> Plan:
        spots = {key: place.at for key, place in plan.places.items()}
        return plan.with_place(at=self.ends_at(plan.key, spots, plan.speed))

    def describe(self, state: NSd20State, key: Key) -> Phrase:
        if self.to is not None:
            plain = _("Move to {to} m", to=signed(self.to, plus=""))
        elif self.target:
            plain = _("Move up to {target}", target=name_of(state, self.target))
        else:
            plain = _("Break away")
        for manner in filter(None, (None if self.pace is Pace.WALK else self.pace, self.stunt)):
            plain = _("{action} ({manner})", action=plain, manner=TERMS[manner])
        return plain

    def ends_at(self, key: Key, spots: Mapping[Key, float], speed: float) -> float:
        at, meters = spots[key], speed * STRIDES[self.pace]
        if self.to is not None:
            return self.to if distance(at, self.to) <= meters else at
        return up_to(at, spots.get(self.target or key, at), meters)

    @property
    def breaks_away(self) -> bool:
        return self.to is None and not self.target

    def prepare(self, round_: Round, key: Key) -> None:
        if self.to != round_.places[key].at:
            round_.paces[key] = max(self.pace, round_.paces.get(key, self.pace), key=STRIDES.__getitem__)

    def resolve(self, round_: Round, key: Key) -> None:
        if self.target:
            need_present(round_, self.target)
        need_control(round_, key)
        start, speed = round_.places[key].at, round_.speed(key)
        end = self.ends_at(key, round_.spots(), speed)
        if (
            not speed
            or self.to not in (None, end)
            or (self.pace is not Pace.WALK and not round_.mount_of(key))
        ):
            round_.paces.pop(key, None)
            raise ActionLost("cannot_get_there")
        if self.to == start:
            raise ActionLost("already_there")
        if round_.mount_of(key) and not obeys(round_, key, self.pace, self.stunt):
            return
        if self.breaks_away:
            break_away(round_, key)
            return
        if end == start:
            round_.tell(Event("closes_in", key, self.target, tone=Tone.QUIET))
        go_to(round_, key, end)


def check_can_move(plan: Plan) -> None:
    if not plan.speed:
        raise IllegalOrder(_("{name} cannot move.", name=plan.me.name), field="do")


def check_distance(plan: Plan, to: float, most: float) -> None:
    if (meters := distance(plan.place.at, to)) > most:
        cause = _(
            "{name} moves up to {speed} m, and that spot is {meters} m away.",
            name=plan.me.name,
            speed=signed(most, plus=""),
            meters=signed(meters, plus=""),
        )
        raise IllegalOrder(cause, field="to")


def _goals(plan: Plan) -> list[Place]:
    """The likeliest foes who are out of reach, and then the allies: the fallen before the rest."""
    side = [place for place in plan.fight.places if place.side == plan.place.side and plan.gap(place)]
    health = {place.key: plan.state.characters[place.key].condition.health for place in side}
    allies = [place for place in side if health[place.key] is not Health.DEAD]
    allies.sort(key=lambda place: (place in plan.allies, plan.gap(place)))
    return [*(foe for foe in plan.foes if plan.gap(foe)), *allies]


def _without_positions(plan: Plan, riding: tuple[Pick, ...]) -> Choice | None:
    """All are in reach: a move is of use only to leave a melee, or to put a mount's weight behind a blow."""
    if riding:
        goals = (*map(plan.option, plan.foes), Option("", _("Break away")))
        return Choice("move", _("Move"), (Pick("target", _("Up to"), goals), *riding), tucked=True)
    if plan.key in plan.paired:
        return Choice("move", _("Break away"), hint=_("turns your back on your foes"), tucked=True)
    return None
