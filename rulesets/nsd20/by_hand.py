"""Damage and healing that the GM gives outside anyone's turn: a trap, a fall, a potion."""

from dataclasses import replace

from rulesets.core import harming
from rulesets.core.documents import Key
from rulesets.core.events import Event, Tone
from rulesets.core.state import Place
from rulesets.core.totals import Modifier, Total
from rulesets.dice.sources import Dice
from rulesets.nsd20.blows.wounds import hurt
from rulesets.nsd20.character import changed, res_of, with_health, with_res, without_states, worn_armor
from rulesets.nsd20.condition import Health, Status
from rulesets.nsd20.fight import NSd20Fight, NSd20Outcome, NSd20State, is_fighting
from rulesets.nsd20.gear import Part
from rulesets.nsd20.healing.wounds import counted
from rulesets.nsd20.phrases import _
from rulesets.nsd20.round import Round

HARMS = {
    **harming.HARMS,
    Part.BODY.value: _("Less the armor on the body"),
    Part.HEAD.value: _("Less the armor on the head"),
    Part.ARMS.value: _("Less the armor on the arms"),
    Part.LEGS.value: _("Less the armor on the legs"),
}


def harm(state: NSd20State, key: Key, points: int, how: str, dice: Dice) -> NSd20Outcome:
    before, fighting = state.characters[key], is_fighting(state, key)
    armor = sum(piece.reduction for piece in worn_armor(before) if piece.part == how)
    floor = Modifier("floor", max(0, armor - points), derived=True)
    alone = NSd20Fight(places=(Place(key=key, side=""),))
    round_ = Round(state if fighting else replace(state, fight=alone), dice)
    hurt(round_, key, Total.of(key, Modifier("blow", points), Modifier("armor", -armor), floor), "by hand")

    one, events = round_.fighters[key], round_.events
    if one.condition.stun_rounds > before.condition.stun_rounds:
        if fighting:  # it falls between two rounds, so it costs the open one and no more
            one = changed(one, stun_rounds=1)
        else:  # no round will end to lift it
            one = without_states(one, {Status.STUNNED})
            events.append(Event("stun_ends", key, tone=Tone.QUIET))
    return harming.with_character(state, one, *events)


def heal(state: NSd20State, key: Key, points: int) -> NSd20Outcome:
    """It counts toward each grave wound, which still needs care. Ours: above 0 RES, the dying are stable."""
    one = state.characters[key]
    gained = min(points, one.sheet.max_res - res_of(one))
    one = counted(with_res(one, res_of(one) + gained), gained)
    if points and one.condition.health is Health.DYING and res_of(one) > 0:
        one = with_health(one, Health.UNCONSCIOUS)
    return harming.with_character(state, one)
