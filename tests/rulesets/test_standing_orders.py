"""Standing orders in every game, over random fights and in a few set pieces."""

import random
from dataclasses import replace

import pytest

from rulesets.core.standing import Standing, Target, WhenAllyDying, WhenHurt
from rulesets.core.state import Character, Place, State
from rulesets.dice.sources import KeyedDice
from rulesets.registry import installed
from tests.rulesets.nsd20.random_fights import random_fight as pitched_battle
from tests.rulesets.test_every_game import random_fight, someone

GAMES = ("nsd20", "edad_de_piedra", "valle")
BADLY_HURT = {
    "nsd20": {"health": "badly_wounded"},
    "edad_de_piedra": {"health": "gravely_wounded"},
    "valle": {"wounds": 1},
}
DYING = {"nsd20": {"health": "dying"}, "edad_de_piedra": {"res": -1}}
SWORD = {"nsd20": "long_sword", "edad_de_piedra": "stone_axe", "valle": "sword"}
CLUB = "club"
DICE = KeyedDice("secret", "set piece")
every_game = pytest.mark.parametrize("system", GAMES)


def any_standing(rng, one):
    """Also with choices that the game does not offer, and weapons that are gone."""
    return Standing(
        target=rng.choice(list(Target)),
        weapon=rng.choice([None, "gone", *(weapon.key for weapon in one.weapons)]),
        when_hurt=rng.choice(list(WhenHurt)),
        when_ally_dying=rng.choice(list(WhenAllyDying)),
    )


def moments(system):
    rules, rng = installed()[system], random.Random(system)
    states = [state for seed in range(12) for state, *_ in random_fight(system, seed)[1]]
    if system == "nsd20":
        states += [one.state for seed in range(8) for one in pitched_battle(seed).rounds]
    if system == "valle":
        states += [replace(state, options=rules.options_type(reach=1.5)) for state in states]
    for state in states:
        for place in state.fight.places:
            yield rules, state, place.key, any_standing(rng, state.characters[place.key])


def can_move(state, key):
    return not state.fight.place(key).mount and getattr(state.characters[key].sheet, "speed", 1)


def person(system, key, *weapons, **condition):
    rules = installed()[system]
    gear = {one.id: one.gear.model_copy(update={"key": one.id}) for one in rules.weapons}
    sheet = rules.sheet_type.model_validate(rules.sample.hero.sheet)
    held = tuple(gear[name] for name in weapons or [SWORD[system]])
    return rules.revise(Character(key, key, sheet, rules.condition_type(), held), condition)


def stage(system, ours, theirs, at=None, **options):
    rules = installed()[system]
    places = [
        Place(key=one.key, side=side, at=(at or {}).get(one.key, 0))
        for side, band in (("ours", ours), ("theirs", theirs))
        for one in band
    ]
    options = rules.options_type(**{**({"reach": 2} if system == "valle" else {}), **options})
    state = State({one.key: one for one in (*ours, *theirs)}, options)
    return rules.open_round(rules.begin(state, places, (), DICE).state, DICE).state


def order(system, state, **choices):
    return installed()[system].standing_order(state, "me", Standing(**choices))


def deeds(system, state, **choices):
    return [action.do for action in order(system, state, **choices)]


def test_standing_orders_stored_before_there_were_choices_still_load():
    assert Standing.load({"version": 1}) == Standing()


@every_game
def test_a_standing_order_is_always_legal(system):
    for rules, state, key, standing in moments(system):
        actions = rules.standing_order(state, key, standing)
        assert actions == (rules.check_order(state, key, actions) if rules.may_declare(state, key) else ())
        # An order that the rules refused would come out empty, and pass for holding back.
        assert actions or not rules.default_order(state, key) or not can_move(state, key)
        assert rules.standing_order(state, key, Standing()) == rules.default_order(state, key)


@every_game
def test_a_choice_that_is_not_offered_changes_nothing(system):
    for rules, state, key, standing in moments(system):
        weapons = tuple(weapon.key for weapon in state.characters[key].weapons)
        honored = rules.repertoire(state.options).honored(standing, weapons)
        assert rules.standing_order(state, key, standing) == rules.standing_order(state, key, honored)


@every_game
def test_the_secret_numbers_of_foes_change_no_standing_order(system):
    rng, changed = random.Random(system), 0
    for rules, state, key, standing in moments(system):
        cast = dict(state.characters)
        for place in state.fight.places:
            foe, double = cast[place.key], someone(rng, rules, place.key)
            secret = {"res": rng.randint(1, 9)} if system != "valle" else {"stamina_lost": 1}
            twin = replace(
                foe, sheet=double.sheet, armor=(), condition=foe.condition.model_copy(update=secret)
            )
            alike = rules.summary(twin).looks == rules.summary(foe).looks
            if alike and place.side != state.fight.place(key).side:
                cast[place.key], changed = twin, changed + 1
        disguised = replace(state, characters=cast)
        assert rules.standing_order(disguised, key, standing) == rules.standing_order(state, key, standing)
    assert changed > 200


@every_game
@pytest.mark.parametrize("seed", range(12))
def test_a_fight_on_standing_orders_comes_to_an_end(system, seed):
    rules, rng = installed()[system], random.Random(seed)

    def band(side):
        return [
            person(system, f"{side}{n}", *rng.sample([SWORD[system], rng.choice(rules.weapons).id], 2))
            for n in range(rng.randint(1, 3))
        ]

    ours, theirs = band("a"), band("b")
    spots = {one.key: rng.randint(0, 40) for one in (*ours, *theirs)}
    options = {"reach": rng.choice((None, 0, 2))} if system == "valle" else {}
    state = stage(system, ours, theirs, spots, **options)
    standing = {key: any_standing(rng, one) for key, one in state.characters.items()}
    if system == "valle":  # a blow too light to wound would never end it, whoever gave the order
        frail = {"resistance": 1, "protection": 0}
        cast = {
            k: replace(one, sheet=one.sheet.model_copy(update=frail)) for k, one in state.characters.items()
        }
        state = replace(state, characters=cast)
    for number in range(200):
        up = {one.side for one in state.fight.places if not rules.summary(state.characters[one.key]).down}
        if len(up) < 2:
            return
        dice = KeyedDice(str(seed), str(number))
        orders = {key: rules.standing_order(state, key, standing[key]) for key in standing}
        orders = {key: actions for key, actions in orders.items() if rules.awaits(state, key)}
        state = rules.open_round(rules.resolve(state, orders, dice).state, dice).state
    pytest.fail(f"Still fighting: {orders}")


@every_game
def test_the_most_hurt_is_the_one_who_looks_it_among_those_in_reach(system):
    hurt = BADLY_HURT[system]
    foes = [person(system, "sound"), person(system, "far", **hurt), person(system, "hurt", **hurt)]
    state = stage(system, [person(system, "me")], foes, {"sound": 1, "hurt": 2, "far": 7})
    assert order(system, state, target="most_hurt")[-1].target == "hurt"
    assert order(system, state, target="nearest")[-1].target == "sound"


@every_game
def test_the_chosen_weapon_is_picked_up_and_used_and_one_that_is_gone_gives_way(system):
    def armed(**condition):
        return stage(
            system, [person(system, "me", SWORD[system], CLUB, **condition)], [person(system, "foe")]
        )

    assert order(system, armed(), weapon=CLUB)[-1].weapon == CLUB
    assert order(system, armed(), weapon="sold")[-1].weapon == SWORD[system]
    first = order(system, armed(dropped=[CLUB]), weapon=CLUB)[0]
    assert (first.do in ("draw", "pick_up"), first.weapon) == (True, CLUB)
    assert deeds(system, armed(dropped=[CLUB, SWORD[system]]))[0] in ("draw", "pick_up")


@every_game
def test_the_badly_hurt_fall_back_behind_a_sound_ally(system):
    def fight(**condition):
        ours = [person(system, "me", **condition), person(system, "ally")]
        return stage(system, ours, [person(system, "foe")], {"foe": 1})

    assert order(system, fight(**BADLY_HURT[system]), when_hurt="fall_back")[0].to < -2
    assert deeds(system, fight(), when_hurt="fall_back") == ["attack"]
    assert deeds(system, fight(**BADLY_HURT[system])) == ["attack"]


def test_the_badly_hurt_defend_until_all_who_stand_are_as_bad():
    me, hurt = (person("nsd20", key, **BADLY_HURT["nsd20"]) for key in ("me", "foe"))
    for stance in ("defend", "fall_back"):
        assert deeds("nsd20", stage("nsd20", [me], [person("nsd20", "foe")]), when_hurt=stance) == [
            "total_defense"
        ]
        assert deeds("nsd20", stage("nsd20", [me], [hurt]), when_hurt=stance) == ["attack"]


@pytest.mark.parametrize(
    ("system", "expected"), [("nsd20", ["move", "first_aid"]), ("edad_de_piedra", ["flee", "staunch"])]
)
def test_a_helper_leaves_the_melee_for_a_dying_ally(system, expected):
    ally = person(system, "ally", **DYING[system])
    state = stage(system, [person(system, "me"), ally], [person(system, "foe")], {"ally": -5})
    assert deeds(system, state, when_ally_dying="help") == expected
    assert deeds(system, state) == ["attack"]


@pytest.mark.parametrize(
    ("system", "condition", "dying"),
    [
        ("nsd20", {"health": "dying"}, True),
        ("nsd20", {"health": "unconscious"}, False),
        ("nsd20", {"health": "dead"}, False),
        ("edad_de_piedra", {"res": -1}, True),
        ("edad_de_piedra", {"res": -1, "staunched": True}, False),
        ("edad_de_piedra", {"res": 1}, False),
        ("edad_de_piedra", {"health": "dead"}, False),
        ("valle", {"wounds": 3}, False),
    ],
)
def test_the_dying_are_those_who_are_down_and_may_die_without_help(system, condition, dying):
    assert installed()[system].summary(person(system, "me", **condition)).dying is dying
