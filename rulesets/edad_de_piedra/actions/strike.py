"""The plain attack: a blow, a throw or a shot, by the weapon that is used."""

from collections.abc import Iterable
from typing import ClassVar, Literal, Self

from rulesets.core.choices import Option, Pick, When
from rulesets.core.documents import Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.events import Event, Working
from rulesets.core.phrases import Phrase
from rulesets.core.totals import Modifier
from rulesets.edad_de_piedra.actions.base import Assault, Fields, Phase, targets
from rulesets.edad_de_piedra.attacks import attack_roll
from rulesets.edad_de_piedra.bare_parry import parries_bare
from rulesets.edad_de_piedra.bodies import LOCATIONS, Part
from rulesets.edad_de_piedra.breakage import check_breakage, drop, naming
from rulesets.edad_de_piedra.character import (
    UNARMED,
    Fighter,
    bare_hands,
    find_weapon,
    held,
    is_beast,
    is_fist,
)
from rulesets.edad_de_piedra.damage import Blow, deal
from rulesets.edad_de_piedra.fight import EdadState, Ground
from rulesets.edad_de_piedra.gear import Kind, Weapon
from rulesets.edad_de_piedra.phrases import _
from rulesets.edad_de_piedra.round import Round
from rulesets.edad_de_piedra.words.terms import TERMS

AIMING = Modifier("aiming", -5)


class Armed(Assault):
    """An attack with one of the fighter's weapons, or with none."""

    KIND: ClassVar[Kind | None] = Kind.MELEE  # None takes any
    FISTS: ClassVar[bool] = True

    weapon: str | None = None

    @classmethod
    def arsenal(cls, ground: Ground, key: Key) -> list[Weapon]:
        one = ground.fighters[key]
        bare = not held(one, Kind.MELEE) if is_beast(one) else cls.FISTS
        return [*held(one, cls.KIND), *[bare_hands(one)] * bare]

    @classmethod
    def offer(cls, ground: Ground, key: Key) -> Fields | None:
        foes, weapons = cls.marks(ground, key), cls.arsenal(ground, key)
        if not (foes and weapons):
            return None
        return targets(ground, key, foes), weapon_pick("weapon", _("Weapon"), ground.fighters[key], weapons)

    def check(self, ground: Ground, key: Key) -> Self:
        weapon = named(ground.fighters[key], self.weapon, self.KIND)
        return super().check(ground, key).model_copy(update={"weapon": weapon.key})

    def bar(self, ground: Ground, key: Key) -> str | None:
        return super().bar(ground, key) or self.unfit(ground.fighters[key], self.weapon)

    def unfit(self, one: Fighter, name: str | None) -> str | None:
        weapon = find_weapon(one, name, self.KIND)
        if weapon is None or (weapon.key != UNARMED and weapon not in held(one)):
            return "no_weapon"
        if self.KIND not in (None, weapon.kind) or (is_fist(one, weapon) and not self.FISTS):
            return "needs_melee_weapon"
        return "no_shots" if weapon.kind is Kind.MISSILE and one.condition.shots == 0 else None

    def wielded(self, ground: Ground, key: Key) -> Weapon:
        one = ground.fighters[key]
        return find_weapon(one, self.weapon, self.KIND) or bare_hands(one)


class Strike(Armed):
    """An attack that does damage, and so may be aimed."""

    aim: Part | None = None

    @classmethod
    def offer(cls, ground: Ground, key: Key) -> Fields | None:
        if (fields := super().offer(ground, key)) is None:
            return None
        bodies = {foe: LOCATIONS[ground.fighters[foe].sheet.body] for foe in ground.foes(key)}
        aims = [Option("", _("Anywhere"))]
        for part in dict.fromkeys(part for body in bodies.values() for part in body):
            having = tuple(foe for foe, body in bodies.items() if part in body)
            only = When("target", having) if len(having) < len(bodies) else None
            aims.append(Option(part.value, TERMS[part], "−5", only))
        return (*fields, Pick("aim", _("Aim at"), tuple(aims), tucked=True))

    def check(self, ground: Ground, key: Key) -> Self:
        checked = super().check(ground, key)
        victim = ground.fighters[self.target]
        if self.aim and self.aim not in LOCATIONS[victim.sheet.body]:
            raise IllegalOrder(
                _("{name} has no such part: {part}.", name=victim.name, part=TERMS[self.aim]), field="aim"
            )
        return checked

    def describe(self, state: EdadState, key: Key) -> Phrase:
        words = super().describe(state, key)
        weapon = (
            find_weapon(state.characters[key], self.weapon)
            if self.weapon and key in state.characters
            else None
        )
        for detail in (weapon and weapon.name, self.aim and TERMS[self.aim]):
            if detail:
                words = _("{action} ({detail})", action=words, detail=detail)
        return words

    def swing(
        self, round_: Round, key: Key, weapon: Weapon, *, low: bool = False, impaling: bool = False
    ) -> Working:
        one, victim = round_.fighters[key], round_.fighters[self.target]
        working = attack_roll(round_, key, self.target, weapon, *[AIMING] * bool(self.aim), low=low)
        event = Event(working.result, key, self.target, workings=(working,), overt=True)
        round_.tell(naming(event, one, weapon))
        bare_parry = parries_bare(one, victim, weapon)
        if working.result != "miss" or bare_parry:
            charged = round_.charging.get(key) == self.target and weapon.kind is Kind.MELEE
            doublings = ("charge",) * charged + ("impale",) * impaling
            checked = impaling or weapon.kind is Kind.THROWN
            deal(
                round_,
                Blow(key, self.target, weapon, working.result, self.aim, doublings, bare_parry, checked),
            )
        return working


class Attack(Strike):
    TITLE = _("Attack")
    KIND = None
    TUCKED = False

    do: Literal["attack"] = "attack"

    @classmethod
    def arsenal(cls, ground: Ground, key: Key) -> list[Weapon]:
        """Those that suit the likeliest foe come first."""
        one, foes = ground.fighters[key], ground.foes(key)
        distance = ground.distance(key, foes[0]) if foes else 0
        close = not foes or ground.in_reach(key, foes[0])

        def unsuited(weapon: Weapon) -> tuple[bool, bool]:
            if weapon.kind is Kind.MELEE:
                return not close, is_fist(one, weapon)
            return not carries(weapon, distance), close

        loaded = (
            each
            for each in super().arsenal(ground, key)
            if each.kind is not Kind.MISSILE or one.condition.shots != 0
        )
        return sorted(loaded, key=unsuited)

    def phase(self, ground: Ground, key: Key) -> Phase:
        return Phase.MELEE if self.wielded(ground, key).kind is Kind.MELEE else Phase.RANGED

    def out_of_reach(self, round_: Round, key: Key) -> str | None:
        if (weapon := self.wielded(round_, key)).kind is Kind.MELEE:
            return super().out_of_reach(round_, key)
        return None if carries(weapon, round_.distance(key, self.target)) else "too_far"

    def play(self, round_: Round, key: Key) -> None:
        weapon = self.wielded(round_, key)
        self.swing(round_, key, weapon)
        if weapon.kind is Kind.THROWN:
            drop(round_, key, weapon, round_.at(self.target))
            check_breakage(round_, key, weapon)
        elif weapon.kind is Kind.MISSILE:
            condition = round_.fighters[key].condition
            round_.change(
                key, fired=(*condition.fired, weapon.key), shots=condition.shots and condition.shots - 1
            )


def carries(weapon: Weapon, distance: float) -> bool:
    """Whether a throw or a shot goes that far."""
    return not weapon.distances or distance <= weapon.distances[-1]


def named(one: Fighter, name: str | None, kind: Kind | None = None) -> Weapon:
    if weapon := find_weapon(one, name, kind):
        return weapon
    raise IllegalOrder(
        _("{name} has no weapon called “{weapon}”.", name=one.name, weapon=name), field="weapon"
    )


def weapon_pick(name: str, label: Phrase, one: Fighter, weapons: Iterable[Weapon]) -> Pick:
    bare = TERMS["teeth_and_claws" if is_beast(one) else UNARMED]
    options = (
        Option(each.key, bare if each.key == UNARMED else each.name or _("Weapon"), each.damage)
        for each in weapons
    )
    return Pick(name, label, tuple(options))
