"""Weapons that break or fall."""

from dataclasses import replace

from rulesets.core.documents import Key
from rulesets.core.events import Event, Tone, Working
from rulesets.core.totals import Modifier, Total
from rulesets.edad_de_piedra.character import UNARMED, Fighter, is_beast, is_natural
from rulesets.edad_de_piedra.gear import Weapon
from rulesets.edad_de_piedra.rolls import Purpose, passed, verdict
from rulesets.edad_de_piedra.round import Round


def naming(event: Event, one: Fighter, weapon: Weapon) -> Event:
    """Fills the event's `weapon` blank."""
    if weapon.name:
        return replace(event, texts={**event.texts, "weapon": weapon.name})
    term = "a_weapon" if not is_natural(one, weapon) else "teeth_and_claws" if is_beast(one) else UNARMED
    return replace(event, terms={**event.terms, "weapon": term})


def breakage_roll(round_: Round, key: Key, chance: int) -> Working:
    face = round_.die(key, Purpose.BREAKAGE)(100)
    total = Total.of(key, Modifier("", face, text="1d100", faces=(face,)))
    return verdict(Purpose.BREAKAGE, total, Total.of(key, Modifier("", chance)), passed=face > chance)


def check_breakage(round_: Round, key: Key, weapon: Weapon, chance: int | None = None) -> None:
    one = round_.fighters[key]
    chance = weapon.breakage if chance is None else chance
    if not chance or is_natural(one, weapon) or weapon.key in one.condition.broken:
        return
    working = breakage_roll(round_, key, chance)
    kind, tone = ("weapon_holds", Tone.QUIET) if passed(working) else ("weapon_breaks", Tone.STRONG)
    round_.tell(naming(Event(kind, key, workings=(working,), tone=tone), one, weapon))
    if not passed(working):
        round_.change(key, broken=(*one.condition.broken, weapon.key))


def drop(round_: Round, key: Key, weapon: Weapon, at: float) -> None:
    round_.change(key, dropped=(*round_.fighters[key].condition.dropped, weapon.key))
    round_.lying.setdefault(key, {})[weapon.key] = at
