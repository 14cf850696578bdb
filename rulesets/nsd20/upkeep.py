"""The end of a round: the dying hold on or die, the unconscious stir, and stuns wear off."""

from rulesets.core.documents import Key
from rulesets.core.events import Event, Tone
from rulesets.core.totals import Modifier, Total, named
from rulesets.nsd20.character import changed, is_down, without_states
from rulesets.nsd20.checks import Purpose, Result, save
from rulesets.nsd20.condition import DOWN, Health, Status
from rulesets.nsd20.round import Round

DIFFICULTY = 10
ROUNDS_BETWEEN_TRIES = 3  # a minute


def close_round(round_: Round) -> None:
    for key in round_.places:
        condition = round_.fighters[key].condition
        # Both counts start with the round after the one in which they came to that rung.
        if condition.health in DOWN and key not in round_.changed_rung:
            if condition.health is Health.DYING:
                _death_save(round_, key)
            elif condition.health is Health.UNCONSCIOUS:
                _try_to_wake(round_, key)
        if condition.stun_rounds:
            _wear_off_stun(round_, key)


def _death_save(round_: Round, key: Key) -> None:
    earlier = _count_round(round_, key) - 1
    against = Total.of(key, named("", DIFFICULTY), named("earlier_saves", earlier))
    roll = save(round_, key, "fortitude", Purpose.DEATH_SAVE, against)
    if roll.face == 20:
        round_.set_health(key, Health.UNCONSCIOUS)
        round_.tell(Event("stabilizes", key, workings=(roll.working(Result.SUCCESS),), tone=Tone.STRONG))
    elif roll.passed:
        round_.tell(Event("holds_on", key, workings=(roll.working(),)))
    else:
        round_.set_health(key, Health.DEAD)
        round_.tell(Event("dies", key, workings=(roll.working(),), tone=Tone.GRAVE))


def _try_to_wake(round_: Round, key: Key) -> None:
    tries, rounds_past = divmod(_count_round(round_, key), ROUNDS_BETWEEN_TRIES)
    if rounds_past:
        return
    against = Total.of(key, Modifier("", DIFFICULTY))
    bonus = Modifier("earlier_tries", tries - 1)
    roll = save(round_, key, "fortitude", Purpose.WAKE, against, bonus)
    if roll.passed:
        round_.set_health(key, Health.INCAPACITATED)
        round_.tell(Event("wakes", key, workings=(roll.working(),), tone=Tone.STRONG))
    else:
        round_.tell(Event("stays_out", key, workings=(roll.working(),), tone=Tone.QUIET))


def _count_round(round_: Round, key: Key) -> int:
    rounds = round_.fighters[key].condition.rounds_down + 1
    round_.put(changed(round_.fighters[key], rounds_down=rounds))
    return rounds


def _wear_off_stun(round_: Round, key: Key) -> None:
    one = round_.fighters[key]
    left = one.condition.stun_rounds
    if left > 1 or (key, Status.STUNNED) in round_.imposed:  # the GM's timed stun runs on
        round_.put(changed(one, stun_rounds=left - 1))
    else:
        round_.put(without_states(one, {Status.STUNNED}))
        if not is_down(one):
            round_.tell(Event("stun_ends", key, tone=Tone.QUIET))
