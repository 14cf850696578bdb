from dataclasses import replace

import pytest
from pydantic import ValidationError

from rulesets.core.errors import IllegalOrder
from rulesets.core.interventions import Ruling
from rulesets.valle.actions import Attack, Defend, Move, PickUp, Wait
from rulesets.valle.gear import Weapon
from tests.rulesets.valle.fights import RULES, SHIELD, SWORD, dice, fight, fighter, narrator

MAUL = Weapon(key="maul", qualities=("brutal",))


def appraised(state, *actions):
    workings = RULES.appraise(state, "ana", RULES.check_order(state, "ana", actions))
    return [narrator(state, "ana").working(one) for one in workings]


def test_the_form_opens_on_a_plain_attack_whose_unused_fields_are_dropped():
    state = fight(fighter("ana", MAUL), fighter("foe"))
    choice = next(slot for slot in RULES.slots(state, "ana") if slot.main).choices[0]
    sent = {field.name: field.options[0].value for field in choice.fields if field.options[0].value}
    assert RULES.check_order(state, "ana", [Attack(**sent)]) == (Attack(target="foe", weapon="maul"),)


def test_the_final_modifier_is_shown_in_named_parts():
    state = fight(fighter("ana", MAUL), fighter("rat"), fighter("ogre", size=2))
    assert appraised(state, Attack(target="rat", maneuver="push"), Defend(maneuver="trip")) == [
        "Attack: 1 competent weapon − 1 never above 0 = 0",
        "Defense: −1 Trip + 1 competent weapon = 0",
        "Defense: −1 Trip − 2 Size (ogre) + 1 competent weapon = −2",
    ]


@pytest.mark.parametrize("fortitude", [0, 3])
def test_the_appraisal_keeps_a_foes_fortitude_secret(fortitude):
    state = fight(fighter("ana"), fighter("foe", fortitude=fortitude))
    assert appraised(state, Attack(target="foe", maneuver="grapple")) == [
        "Attack: −2 Grapple + 1 competent weapon ± ?"
    ]


def test_the_size_of_a_pool_does_not_give_away_a_foes_fortitude():
    def arithmetic(fortitude):
        state = fight(fighter("ana", attack="6d6>=5"), fighter("foe", fortitude=fortitude), penalty_on="dice")
        played = RULES.resolve(state, {"ana": [Attack(target="foe", maneuver="grapple")]}, dice())
        return narrator(state, "ana").lines(played.events)[0].arithmetic

    assert arithmetic(0) == arithmetic(3) == ("Dice to roll: 6 − 2 Grapple + 1 competent weapon ± ?",)


def test_an_entered_outcome_replaces_its_own_roll_and_no_other():
    state = fight(fighter("ana", attack="1d10+20"), fighter("foe"))
    orders = {"ana": [Attack(target="foe")]}

    def rolls(played):
        return {one.appeal: one.workings[0].total.value for one in played.events if one.kind in RULES.appeals}

    first = rolls(RULES.resolve(state, orders, dice()))
    assert len(first) == 3
    for subject in first:
        ruled = state.fight.model_copy(update={"rulings": (Ruling(subject=subject, value=15),)})
        again = RULES.resolve(replace(state, fight=ruled), orders, dice())
        assert rolls(again) == {**first, subject: 15}
        assert again.state.fight.rulings == ()


@pytest.mark.parametrize(
    ("item", "shown"), [(None, "−1 Disarm"), ("shield", "−1 Disarm − 1 for a shield = −2")]
)
@pytest.mark.parametrize("wounds", [0, 3], ids=["an unarmed foe", "no foe"])
def test_a_disarm_in_defense_is_priced_by_what_it_goes_for(item, shown, wounds):
    state = fight(fighter("ana"), fighter("foe", wounds=wounds))
    assert appraised(state, Defend(maneuver="disarm", item=item)) == [f"Defense: {shown}"]


@pytest.mark.parametrize(
    ("order", "kept"),
    [
        (Attack(target="foe", weapon="unarmed"), {"weapon": "unarmed"}),
        (Attack(target="foe", item="weapon"), {"item": None}),
        (Attack(target="foe", maneuver="disarm", item="shield"), {"item": "shield"}),
        (Attack(target="foe", maneuver="disarm", item="buckler"), {"item": SHIELD.key}),
        (PickUp(), {"weapon": "sword"}),
        (PickUp(weapon="BUCKLER"), {"weapon": SHIELD.key}),
        (Move(to=-10), {"to": -10}),
    ],
)
def test_a_legal_order_is_kept_with_its_gear_by_key(order, kept):
    ana = fighter("ana", MAUL, SWORD, SHIELD, dropped=["sword", SHIELD.key])
    (checked,) = RULES.check_order(fight(ana, fighter("foe", SWORD, SHIELD)), "ana", [order])
    assert checked.model_dump(include=set(kept)) == kept


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (Attack(target="foe", weapon="axe"), "not holding that weapon"),
        (Attack(target="foe", points=1), "Only Outpace and Push"),
        (Attack(target="foe", maneuver="outpace", points=2), "0 to 1"),
        (Attack(target="foe", maneuver="push", points=3), "0 to 2"),
        *(
            (Attack(target="foe", maneuver=one, points=1), "Only Outpace and Push")
            for one in ("pierce", "trip")
        ),
        *((Defend(maneuver=one), "cannot be used in defense") for one in ("pierce", "exhaust", "grapple")),
        (PickUp(weapon="maul"), "has not dropped that weapon"),
        (Move(to=10.01), "cannot go that far"),
    ],
)
def test_an_illegal_order_is_refused_with_its_cause(order, cause):
    with pytest.raises(IllegalOrder, match=cause):
        RULES.check_order(fight(fighter("ana", MAUL), fighter("foe")), "ana", [order])


def test_a_fallback_cannot_have_one_of_its_own():
    second = {"do": "attack", "target": "rat"}
    assert Attack(target="foe", fallback=second).fallback == Attack(target="rat")
    assert Attack(target="foe", fallback=Wait()).fallback == Wait()
    with pytest.raises((IllegalOrder, ValidationError), match="only one fallback"):
        Attack(target="foe", fallback={**second, "fallback": {"do": "wait"}})


@pytest.mark.parametrize(
    ("order", "words"),
    [
        (Attack(target="foe"), "Attack foe, Sword"),
        (Attack(target="foe", weapon="maul"), "Attack foe, weapon"),
        (Defend(weapon="lid"), "Defend, shield"),
        (
            Attack(target="foe", maneuver="disarm", item="Buckler"),
            "Attack foe, Disarm, going for: Buckler, Sword",
        ),
        (
            Defend(maneuver="outpace", points=1, effect="lower", weapon="unarmed"),
            "Defend, Outpace, added penalty of −1, lower the foe's initiative, unarmed",
        ),
    ],
)
def test_an_order_is_described_with_all_that_was_chosen(order, words):
    state = fight(fighter("ana", SWORD, MAUL, Weapon(key="lid", shield=True)), fighter("foe", SHIELD))
    (checked,) = RULES.check_order(state, "ana", [order])
    assert RULES.describe(state, "ana", checked).say("en") == words
