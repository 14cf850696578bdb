"""What damage does to its victim. These events name nobody else, so they keep a hidden attacker hidden."""

from rulesets.core.documents import Key
from rulesets.core.events import Event, Figure, Tone, Working
from rulesets.core.totals import Total, named
from rulesets.nsd20.burden import wound_threshold
from rulesets.nsd20.character import Fighter, changed, is_down, res_of, with_res, with_state
from rulesets.nsd20.checks import Purpose, save
from rulesets.nsd20.condition import Health, Status
from rulesets.nsd20.healing.wounds import with_wound
from rulesets.nsd20.round import Round
from rulesets.nsd20.sheet import MAX_RES

SAVE_BASE = 10
STUN_ROUNDS = 2  # the rest of this one, and all of the next


def hurt(round_: Round, key: Key, damage: Total, cause: str) -> None:
    """`cause` keys the save's die, so that two blows in one round get two different saves."""
    victim = round_.fighters[key]
    workings = (Working("damage_taken", damage),)
    if (amount := damage.value) == 0:
        round_.tell(Event("unharmed", key, workings=workings, turn=round_.turn))
        return
    before = res_of(victim)
    res = max(before - amount, -MAX_RES)  # a condition with less could not be loaded again
    if not round_.options.negative_res:
        res = max(res, min(before, 0))  # someone who was entered below 0 stays there
    round_.put(with_res(victim, res))
    lost = before - res
    figures = {"res": Figure(res, (key,))} | ({"lost": Figure(lost, (key,))} if lost else {})
    round_.tell(Event("hurt", key, figures=figures, workings=workings, turn=round_.turn))
    if victim.condition.health is Health.DEAD:
        return
    if res <= 0:
        _wound(round_, key, Health.DYING, lost)
    elif amount >= wound_threshold(victim):
        _save(round_, key, amount, cause)


def _save(round_: Round, key: Key, damage: int, cause: str) -> None:
    # The difficulty gives away the damage after armor, so all of it is the victim's number.
    against = Total.of(key, named("", SAVE_BASE), named(Purpose.DAMAGE, damage))
    roll = save(round_, key, "fortitude", Purpose.WOUND_SAVE, against, action=cause)
    if roll.passed:
        # Only told with its figure: that a save was called for at all would betray the threshold.
        figures = {"threshold": Figure(wound_threshold(round_.fighters[key]), (key,))}
        round_.tell(Event("withstands", key, figures=figures, workings=(roll.working(),), turn=round_.turn))
    else:
        _wound(round_, key, _rung_for(-roll.margin), damage, roll.working())


def _rung_for(failed_by: int) -> Health:
    if failed_by <= 5:
        return Health.BADLY_WOUNDED
    return Health.INCAPACITATED if failed_by <= 10 else Health.DYING


def _wound(round_: Round, key: Key, rung: Health, lost: int, *workings: Working) -> None:
    victim = with_wound(round_.fighters[key], lost)
    stuns = rung is not Health.DYING and not is_down(victim)
    round_.put(_stunned(round_, victim) if stuns else victim)
    if rung.worse_than(victim.condition.health):
        round_.set_health(key, rung)
        kind = "gravely_wounded" if stuns else "falls"
    else:
        kind = "reels" if stuns else "wounded_while_down"
    terms = {"health": round_.fighters[key].condition.health}
    round_.tell(Event(kind, key, terms=terms, workings=workings, turn=round_.turn, tone=Tone.GRAVE))


def _stunned(round_: Round, one: Fighter) -> Fighter:
    timed = one.condition.stun_rounds or (one.key, Status.STUNNED) in round_.imposed
    if Status.STUNNED in one.condition.states and not timed:
        return one  # the GM's stun has no timer, and a blow does not give it one
    return changed(with_state(one, Status.STUNNED), stun_rounds=STUN_ROUNDS)
