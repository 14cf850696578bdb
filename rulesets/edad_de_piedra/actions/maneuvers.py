"""What can be done with a melee weapon beyond a plain blow."""

from typing import Literal, Self

from rulesets.core.documents import Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.events import Event, Figure, Tone
from rulesets.edad_de_piedra.actions.base import Fields, refuse
from rulesets.edad_de_piedra.actions.strike import Armed, Strike, named, weapon_pick
from rulesets.edad_de_piedra.attacks import attack_roll
from rulesets.edad_de_piedra.breakage import check_breakage, drop, naming
from rulesets.edad_de_piedra.character import held, is_dead, loose_weapon
from rulesets.edad_de_piedra.fight import Ground
from rulesets.edad_de_piedra.gear import Kind
from rulesets.edad_de_piedra.phrases import _
from rulesets.edad_de_piedra.rolls import Purpose, passed
from rulesets.edad_de_piedra.round import Round
from rulesets.edad_de_piedra.sheet import Attribute


class TwoWeapons(Strike):
    TITLE = _("Attack with two weapons")
    HINT = _("two attacks on the lowest die, −2 defense")
    FISTS = False

    do: Literal["two_weapons"] = "two_weapons"
    second: str | None = None

    @classmethod
    def offer(cls, ground: Ground, key: Key) -> Fields | None:
        weapons, fields = cls.arsenal(ground, key), super().offer(ground, key)
        if fields is None or len(weapons) < 2:
            return None
        return (
            *fields,
            weapon_pick("second", _("Second weapon"), ground.fighters[key], [*weapons[1:], weapons[0]]),
        )

    def check(self, ground: Ground, key: Key) -> Self:
        one, checked = ground.fighters[key], super().check(ground, key)
        refuse(ground, key, self.unfit(one, checked.weapon))  # `bar` forgives a loss, but only a later one
        others = [weapon for weapon in held(one, Kind.MELEE) if weapon.key != checked.weapon]
        if self.second:
            wanted, name = named(one, self.second), self.second.casefold()
            others = [each for each in others if each == wanted or each.name.casefold() == name]
        if not others:
            raise IllegalOrder(_("That takes two different melee weapons."), field="second")
        return checked.model_copy(update={"second": others[0].key})

    def bar(self, ground: Ground, key: Key) -> str | None:
        """Someone who has lost one of the two still strikes with the other."""
        cause = super().bar(ground, key)
        spare = self.second and not self.unfit(ground.fighters[key], self.second)
        return None if cause == "no_weapon" and spare else cause

    def brace(self, round_: Round, key: Key) -> None:
        round_.two_weapons.add(key)

    def play(self, round_: Round, key: Key) -> None:
        for name in (self.weapon, self.second):
            one = round_.fighters[key]
            if not self.unfit(one, name) and not is_dead(round_.fighters[self.target]):
                self.swing(round_, key, named(one, name, Kind.MELEE), low=True)


class Impale(Strike):
    TITLE = _("Impale")
    HINT = _("double damage, but the weapon may break")
    FISTS = False

    do: Literal["impale"] = "impale"

    def play(self, round_: Round, key: Key) -> None:
        weapon = self.wielded(round_, key)
        round_.tell(Event("impales", key, self.target, tone=Tone.QUIET))
        hit = passed(self.swing(round_, key, weapon, impaling=True))
        check_breakage(round_, key, weapon, 50 if hit else 25)


class Disarm(Armed):
    TITLE = _("Disarm")
    HINT = _("no damage")
    FISTS = False

    do: Literal["disarm"] = "disarm"

    def obstacle(self, round_: Round, key: Key) -> str | None:
        if cause := super().obstacle(round_, key):
            return cause
        return None if loose_weapon(round_.fighters[self.target]) else "nothing_to_disarm"

    def play(self, round_: Round, key: Key) -> None:
        victim = round_.fighters[self.target]
        attack = attack_roll(round_, key, self.target, self.wielded(round_, key))
        kind = "strikes_weapon" if passed(attack) else "fails_to_disarm"
        round_.tell(Event(kind, key, self.target, workings=(attack,), overt=True))
        if not (passed(attack) and attack.against and (weapon := loose_weapon(victim))):
            return
        grip = round_.hard_check(self.target, Purpose.GRIP, Attribute.DEXTERITY)
        if passed(grip):
            round_.tell(naming(Event("keeps_grip", self.target, workings=(grip,)), victim, weapon))
        else:
            margin = attack.total.value - attack.against.value
            # The attack's first die, odd or even, gives the random direction.
            way = 1 if attack.total.parts[0].faces[0] % 2 else -1
            drop(round_, self.target, weapon, round_.at(self.target) + way * margin)
            figures = {"meters": Figure(margin, (key, self.target))}
            event = Event("weapon_flies", self.target, figures=figures, workings=(grip,), tone=Tone.STRONG)
            round_.tell(naming(event, victim, weapon))
        check_breakage(round_, self.target, weapon)
