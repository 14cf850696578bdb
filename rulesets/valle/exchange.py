"""An attack against a defense, with a maneuver on either side."""

from rulesets.core.documents import Key
from rulesets.core.events import Event, Tone, Working
from rulesets.valle.actions import Attack, Defend, Dodge, Stroke
from rulesets.valle.adjustments import Stat
from rulesets.valle.effects import take_effect
from rulesets.valle.fight import is_fighting, is_present
from rulesets.valle.gear import Weapon
from rulesets.valle.holds import is_grappled, is_held
from rulesets.valle.maneuvers import Maneuver
from rulesets.valle.opponents import in_reach
from rulesets.valle.penalties import GRAPPLED, has_the_means, item_at_stake, maneuver_modifiers, weapon_for
from rulesets.valle.rolls import Purpose, Roll, make_roll
from rulesets.valle.round import Round


def exchange(round_: Round, key: Key, attack: Attack) -> None:
    if cause := hindrance(round_, key, attack):
        round_.tell(Event(cause, key, tone=Tone.QUIET))
        return
    foe, swung = attack.target, weapon_for(round_[key], attack)
    round_.remember(engaged=(*(pair for pair in round_.fight.engaged if pair[0] != key), (key, foe)))
    guard = _guard(round_, foe)
    blow, parry = attack_roll(round_, key, attack), _defense_roll(round_, foe, guard, key, swung)
    hit = blow.total.value > parry.total.value  # a tie goes to the defender

    round_.tell(
        *blow.notice(key),
        Event(
            "attacks",
            key,
            foe,
            terms=_terms(attack),
            workings=_workings(blow, parry, "hit" if hit else "miss"),
            overt=True,
            appeal=blow.subject,
        ),
        *parry.notice(foe),
        Event(
            "fails_to_defend" if hit else "defends",
            foe,
            terms=_terms(guard),
            workings=_workings(parry, blow, "failure" if hit else "success"),
            appeal=parry.subject,
        ),
    )
    if hit:
        take_effect(round_, key, attack, foe)
    elif guard.maneuver and parry.total.value > blow.total.value:
        take_effect(round_, foe, guard, key, swung)


def hindrance(round_: Round, key: Key, attack: Attack) -> str | None:
    """The kind of the event that says why the attack is lost."""
    if is_held(round_.state, key):
        return "held_fast"
    if not is_present(round_.state, attack.target):
        return "target_gone"
    if not is_fighting(round_.state, attack.target):
        return "target_down"
    if not in_reach(round_.state, key, attack.target):
        return "out_of_reach"
    if not has_the_means(round_[key], attack):
        return "weapon_gone"
    if attack.maneuver is Maneuver.DISARM and not item_at_stake(round_[attack.target], attack.item):
        return "item_gone"
    return None


def _guard(round_: Round, key: Key) -> Defend:
    """The defense that they declared, or a plain one if its weapon has left their hand."""
    if round_.declared(key, Dodge):
        round_.loosen(key)  # a hold taken earlier in this round
    guard = round_.declared(key, Defend)
    return guard if guard and has_the_means(round_[key], guard) else Defend()


def attack_roll(round_: Round, key: Key, attack: Attack) -> Roll:
    modifiers = maneuver_modifiers(round_[key], attack, round_[attack.target])
    modifiers += round_.modifiers.take(key, Stat.ATTACK)
    return make_roll(round_, key, Purpose.ATTACK, round_[key].sheet.attack, modifiers, attack.target)


def _defense_roll(round_: Round, key: Key, guard: Defend, foe: Key, swung: Weapon | None) -> Roll:
    modifiers = maneuver_modifiers(round_[key], guard, round_[foe], swung)
    modifiers += [GRAPPLED] if is_grappled(round_.state, key) else []
    modifiers += round_.modifiers.take(key, Stat.DEFENSE)
    return make_roll(round_, key, Purpose.DEFENSE, round_[key].sheet.defense, modifiers, foe)


def _terms(stroke: Stroke) -> dict[str, str]:
    return {"maneuver": stroke.maneuver.value} if stroke.maneuver else {}


def _workings(roll: Roll, against: Roll, result: str) -> tuple[Working, ...]:
    return (*roll.pool, Working(roll.purpose.value, roll.total, against.total, result))
