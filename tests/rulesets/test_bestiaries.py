import pytest

from rulesets.core.standing import Standing
from rulesets.core.state import Character, Place, State
from rulesets.dice.sources import KeyedDice
from rulesets.registry import installed

GAMES = ("edad_de_piedra", "nsd20", "valle")
RULESETS = installed()
MOST_DUELS, MOST_ROUNDS = 30, 8


def fighter(ruleset, key, model):
    def gear(pieces, listings):
        listed = {one.id: one.gear for one in listings}
        found = (listed[one] if isinstance(one, str) else one[1] for one in pieces)
        return tuple(
            one.model_copy(update={"key": f"{key}{n}{len(listings)}"}) for n, one in enumerate(found)
        )

    sheet = ruleset.sheet_type.model_validate(model.sheet)
    weapons, armor = gear(model.weapons, ruleset.weapons), gear(model.armor, ruleset.armor)
    return ruleset.revise(Character(key, key, sheet, ruleset.condition_type(), weapons, armor), {})


def hurt_in_a_duel(ruleset, creature, number):
    pair = {"hero": fighter(ruleset, "hero", ruleset.sample.hero), "it": fighter(ruleset, "it", creature)}
    places = [Place(key=key, side=key) for key in pair]
    dice = (KeyedDice("0" * 64, f"{number} {step}") for step in range(2 * MOST_ROUNDS + 1))
    state = ruleset.begin(State(pair, ruleset.options_type()), places, (), next(dice)).state
    for _round in range(MOST_ROUNDS):
        state = ruleset.open_round(state, next(dice)).state
        orders = {
            key: ruleset.standing_order(state, key, Standing()) for key in pair if ruleset.awaits(state, key)
        }
        state = ruleset.resolve(state, orders, next(dice)).state
    return {key for key in pair if health(ruleset, state.characters[key]) != health(ruleset, pair[key])}


def health(ruleset, character):
    summary = ruleset.summary(character)
    return summary.looks, summary.gauges[0].value


@pytest.mark.parametrize(
    ("game", "creature"),
    [pytest.param(game, one, id=f"{game}-{one.id}") for game in GAMES for one in RULESETS[game].bestiary],
)
def test_each_creature_can_hurt_the_demos_hero_and_be_hurt(game, creature):
    hurt = set()
    for number in range(MOST_DUELS):
        hurt |= hurt_in_a_duel(RULESETS[game], creature, number)
        if len(hurt) == 2:
            break
    assert hurt == {"hero", "it"}


@pytest.mark.parametrize("game", GAMES)
def test_a_bestiary_has_ten_or_more_with_a_name_each_in_both_languages(game):
    bestiary = RULESETS[game].bestiary
    assert len({one.id for one in bestiary}) == len(bestiary) >= 10
    assert len({one.name.say(language) for one in bestiary for language in ("en", "es")}) == 2 * len(bestiary)
