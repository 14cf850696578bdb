"""Damage that the GM gives outside anyone's turn: a rockfall, a fire, a pit."""

from dataclasses import replace

from rulesets.core import harming
from rulesets.core.documents import Key
from rulesets.core.events import Event, Figure, Tone, Working
from rulesets.core.state import Place
from rulesets.core.totals import Modifier, Total
from rulesets.dice.sources import Dice
from rulesets.edad_de_piedra.bodies import DOUBLED, HALVED, LOCATIONS
from rulesets.edad_de_piedra.character import absorption, changed, has, without_states
from rulesets.edad_de_piedra.condition import Status
from rulesets.edad_de_piedra.fight import EdadFight, EdadOutcome, EdadState, is_fighting
from rulesets.edad_de_piedra.phrases import _
from rulesets.edad_de_piedra.rolls import Purpose
from rulesets.edad_de_piedra.round import Round
from rulesets.edad_de_piedra.wounds import wound

BLOW = "blow"
HARMS = {**harming.HARMS, BLOW: _("A blow to a random part, less its armor")}


def harm(state: EdadState, key: Key, points: int, how: str, dice: Dice) -> EdadOutcome:
    before, fighting = state.characters[key], is_fighting(state, key)
    alone = EdadFight(places=(Place(key=key, side=""),))
    round_ = Round(state if fighting else replace(state, fight=alone), dice)
    if how == BLOW:
        _land(round_, key, points)
    else:
        wound(round_, key, points, None)
    one = round_.fighters[key]
    if not fighting:  # with no foe upon them, they gather their wits and their weapon
        one = changed(one, dropped=before.condition.dropped)
        one = one if has(before, Status.STUNNED) else without_states(one, Status.STUNNED)
    return harming.with_character(state, one, *round_.events)


def _land(round_: Round, key: Key, points: int) -> None:
    one, face = round_.fighters[key], round_.die(key, Purpose.LOCATION)(10)
    part = LOCATIONS[one.sheet.body][face - 1]
    parts = [Modifier("", points)]
    if part in DOUBLED:
        parts.append(Modifier("vital_part", points, text="×2", derived=True))
    if part in HALVED:
        parts.append(Modifier("extremity", points // 2 - points, text="×½", derived=True))
    parts.append(Modifier("absorption", -absorption(one, part)))
    floor = Modifier("minimum", max(0, -sum(each.value for each in parts)), derived=True)
    total, located = Total.of(key, *parts, floor), Modifier("", face, text="1d10", faces=(face,))
    round_.tell(
        Event(
            "struck",
            key,
            terms={"part": part.value},
            figures={"damage": Figure(total.value, (key,))},
            workings=(
                Working(Purpose.LOCATION.value, Total.of(None, located)),
                Working(Purpose.DAMAGE.value, total),
            ),
            tone=Tone.STRONG,
            zone=(one.sheet.body.value, part.value),
        )
    )
    wound(round_, key, total.value, part)
