"""From a hit to the points that it takes."""

from dataclasses import dataclass, replace
from functools import partial

from rulesets.core.documents import Key
from rulesets.core.events import Event, Figure, Tone, Working
from rulesets.core.totals import Modifier, Total
from rulesets.dice.limits import MAX_EXPLOSIONS
from rulesets.dice.parser import parse
from rulesets.dice.rolling import roll
from rulesets.dice.sources import Roll
from rulesets.edad_de_piedra.bare_parry import least_damage
from rulesets.edad_de_piedra.bodies import DOUBLED, HALVED, LOCATIONS, Part
from rulesets.edad_de_piedra.breakage import check_breakage
from rulesets.edad_de_piedra.character import absorption, is_dead, is_fist
from rulesets.edad_de_piedra.fight import Stat
from rulesets.edad_de_piedra.gear import Weapon
from rulesets.edad_de_piedra.options import DamageTiming, Multiply
from rulesets.edad_de_piedra.rolls import Purpose
from rulesets.edad_de_piedra.round import Round
from rulesets.edad_de_piedra.wounds import wound


@dataclass(frozen=True, slots=True)
class Blow:
    attacker: Key
    victim: Key
    weapon: Weapon
    result: str  # of the attack roll
    aim: Part | None
    doublings: tuple[str, ...]  # terms
    bare_parry: bool  # a melee weapon against an unarmed defender
    weapon_checked: bool  # it has had this attack's breakage check


class _Exploding:
    """Dice that are rolled again on their top face, and remember what fell."""

    def __init__(self, die: Roll, most: int) -> None:
        self.die, self.most = die, most
        self.faces: list[int] = []
        self.exploded = False

    def __call__(self, sides: int) -> int:
        chain = [self.die(sides)]
        while chain[-1] == sides > 1 and len(chain) <= self.most:
            chain.append(self.die(sides))
            self.exploded = True
        self.faces += chain
        return sum(chain)


def deal(round_: Round, blow: Blow) -> None:
    land = partial(_graze if blow.result == "miss" else _land, round_, blow)
    if round_.options.damage_timing is DamageTiming.AT_ONCE:
        land()
    else:
        round_.pending.append(land)


def _graze(round_: Round, blow: Blow) -> None:
    if (points := least_damage(blow.weapon)) and not is_dead(round_.fighters[blow.victim]):
        round_.tell(Event("bare_parry", blow.victim, figures={"damage": Figure(points, (blow.victim,))}))
        wound(round_, blow.victim, points, None)


def _land(round_: Round, blow: Blow) -> None:
    key, body = blow.victim, round_.fighters[blow.victim].sheet.body
    workings = []
    if blow.aim and blow.aim in LOCATIONS[body]:
        part = blow.aim
    else:
        face = round_.die(blow.attacker, Purpose.LOCATION)(10)
        part = LOCATIONS[body][face - 1]
        located = Total.of(None, Modifier("", face, text="1d10", faces=(face,)))
        workings.append(Working(Purpose.LOCATION.value, located))
    fist = is_fist(round_.fighters[blow.attacker], blow.weapon)
    dice = _Exploding(round_.die(blow.attacker, Purpose.DAMAGE), 1 if fist else MAX_EXPLOSIONS)
    total = _damage(round_, blow, part, dice)
    round_.tell(
        Event(
            "struck",
            key,
            terms={"part": part.value},
            figures={"damage": Figure(total.value, (key,))},
            workings=(*workings, Working(Purpose.DAMAGE.value, total)),
            tone=Tone.STRONG,
            zone=(body.value, part.value),
        )
    )
    wound(round_, key, total.value, part)
    if dice.exploded and not blow.weapon_checked:
        check_breakage(round_, blow.attacker, blow.weapon)


def _damage(round_: Round, blow: Blow, part: Part, dice: _Exploding) -> Total:
    critical = blow.result == "critical"
    doublings = [*blow.doublings, *["vital_part"] * (part in DOUBLED), *["critical"] * critical]
    times = 2 ** len(doublings) if round_.options.multiply is Multiply.DICE else 1
    code = parse(blow.weapon.damage)
    rolled = sum(roll(code, dice).total for _time in range(times))
    text = f"{code} ×{times}" if times > 1 else str(code)
    parts = [Modifier("", rolled, blow.attacker, text if dice.faces else "", tuple(dice.faces))]

    def so_far() -> int:
        return sum(one.value for one in parts)

    if times == 1:
        for cause in doublings:
            parts.append(Modifier(cause, so_far(), text="×2", derived=True))
    if part in HALVED:
        parts.append(Modifier("extremity", so_far() // 2 - so_far(), text="×½", derived=True))
    parts += (replace(one, owner=blow.attacker) for one in round_.modifiers.take(blow.attacker, Stat.DAMAGE))
    if not critical:
        parts.append(Modifier("absorption", -absorption(round_.fighters[blow.victim], part), blow.victim))
    floor = least_damage(blow.weapon) if blow.bare_parry else 0
    parts.append(Modifier("minimum", max(0, floor - so_far()), derived=True))
    return Total.of(None, *parts)
