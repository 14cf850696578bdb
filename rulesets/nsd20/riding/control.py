"""Making a mount do more than walk, and what it does when its rider fails."""

from rulesets.core.documents import Key
from rulesets.core.events import Event, Working
from rulesets.core.totals import Modifier, Total
from rulesets.nsd20.checks import Purpose, die, difficulty, skill_check
from rulesets.nsd20.condition import Status
from rulesets.nsd20.fight import fight_of
from rulesets.nsd20.melee.backs import break_away, go_to
from rulesets.nsd20.riding.pace import Pace, Stunt
from rulesets.nsd20.riding.saddle import ride
from rulesets.nsd20.round import ActionLost, Round
from rulesets.nsd20.skills import Skill
from rulesets.nsd20.space import uses_positions

WHILE_STUNNED = 5
TO_JUMP = 15  # ours
WHIMS = (-1, -1, 0, 0, 1, 1)  # ours: on a d6, the way along the line in which a mount bolts


def is_trained(round_: Round, key: Key) -> bool:
    return Skill.RIDE in round_.fighters[key].sheet.skills


def need_control(round_: Round, key: Key) -> None:
    if round_.mount_of(key) in round_.bolting:
        raise ActionLost("no_control")


def steer(round_: Round, key: Key, cause: str, *parts: Modifier, success: str = "steers") -> bool:
    """Whether the mount obeys. If not, it is out of control until a rider passes this check."""
    mount = round_.ridden_by(key)
    if ride(round_, key, cause, (success, "loses_control"), *parts):
        round_.bolting.discard(mount)
        return True
    round_.bolting.add(mount)
    round_.paces.pop(key, None)
    if round_.mount_of(key):
        _bolt(round_, key, cause)
    return False


def obeys(round_: Round, key: Key, pace: Pace, stunt: Stunt | None) -> bool:
    """Whether a rider gets their move. The untrained check for anything but a walk; the trained, seldom."""
    cause = f"move {round_.step}"
    exceptional = pace is Pace.GALLOP or stunt is Stunt.JUMP
    hard = exceptional or (not is_trained(round_, key) and (pace is not Pace.WALK or stunt is not None))
    if hard and not steer(round_, key, cause):
        return False
    return stunt is not Stunt.JUMP or _clears_jump(round_, key, cause)


def soothe(round_: Round, key: Key, cause: str, success: str = "regains_control") -> bool:
    """Trato con animales counts only toward regaining control."""
    handling = Modifier(
        Skill.ANIMAL_HANDLING, round_.fighters[key].sheet.skills.get(Skill.ANIMAL_HANDLING, 0)
    )
    return steer(round_, key, cause, handling, success=success)


def open_riders_turn(round_: Round, key: Key) -> None:
    """The checks that a rider makes whatever their order."""
    if not round_.mount_of(key):
        return
    if Status.STUNNED in round_.fighters[key].condition.states:
        ride(round_, key, "stunned", ("hangs_on", "sways"), against=WHILE_STUNNED)
    if round_.mount_of(key) not in round_.bolting:
        return
    if round_.hindrance(key):
        _bolt(round_, key, "control")  # nobody is holding it back
    else:
        soothe(round_, key, "control")


def _clears_jump(round_: Round, key: Key, cause: str) -> bool:
    mount = round_.ridden_by(key)
    roll = skill_check(round_, mount, Skill.ATHLETICS, difficulty(TO_JUMP), action=f"{cause} by {key}")
    round_.tell(Event("clears_jump" if roll.passed else "balks", mount, workings=(roll.working(),)))
    if not roll.passed:
        round_.paces.pop(key, None)
    return roll.passed


def _bolt(round_: Round, key: Key, cause: str) -> None:
    face = round_.dice.roll(key, Purpose.BOLT, cause)(len(WHIMS))
    meters = WHIMS[face - 1] * round_.speed(key)
    whim = Working(Purpose.BOLT, Total.of(key, die(face, len(WHIMS))))
    round_.tell(Event("bolts" if meters else "rears", key, workings=(whim,)))
    if not meters:
        return
    round_.paces[key] = Pace.TROT
    if uses_positions(fight_of(round_.opening)):
        go_to(round_, key, round(round_.places[key].at + meters, 3))
    else:
        break_away(round_, key)
