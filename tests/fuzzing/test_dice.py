import json
import math
import random

import pytest

from rulesets.dice import checking
from rulesets.dice.histogram import histograms
from rulesets.dice.limits import MAX_EXPLOSIONS, magnitude
from rulesets.dice.odds import TooManyWays, dice_in, distribution
from rulesets.dice.parser import parse
from rulesets.dice.rolling import roll
from rulesets.dice.tokens import BadExpression
from tests.fuzzing.commands import output_of
from tests.fuzzing.running import fuzz
from tests.fuzzing.spoiling import spoil_bytes, spoil_text, spoil_tree
from tests.rulesets.dice.test_checking import proof

pytestmark = pytest.mark.slow
ROLLS = 40


def expression(chance, depth=0):
    def number():
        return chance.choice([1, 2, 2, 3, 4, 6, 10, 20] * 4 + [0, 100, 1000, 10_000, 10**6])

    if depth < 3 and chance.random() < 0.4:
        shape = chance.choice(["{}+{}", "{} − {}", "{}x{}", "-({}-{})", "({})*-({})"])
        return shape.format(expression(chance, depth + 1), expression(chance, depth + 1))
    keep, goal = chance.choice(["", "", "kh", "kl", "k2"]), chance.choice(["", "", "", ">=", "<", "≤"])
    pool = f"{number()}d{number()}{chance.choice(['', '', '!'])}{keep}{goal and goal + str(number())}"
    return chance.choice([pool, pool, pool, str(number()), f"1o3d{number()}{keep}"])


def spoiled_expression(chance):
    text = expression(chance)
    return chance.choice([text, text, spoil_text(text, chance)]).encode()


def totals_of(tree, seed):
    chance = random.Random(seed)
    return [roll(tree, lambda sides: chance.randint(1, sides)).total for _ in range(ROLLS)]


def expression_works(content):
    text = content.decode(errors="surrogateescape")  # as a command line arrives
    try:
        tree = parse(text)
    except BadExpression as refusal:
        assert refusal.phrase.say("es") != refusal.phrase.say("en")  # noqa: PT017
        return False
    totals = totals_of(tree, content)
    assert totals_of(parse(str(tree)), content) == totals
    assert max(map(abs, totals)) <= magnitude(tree) * (MAX_EXPLOSIONS + 1) ** len(list(dice_in(tree)))
    try:
        odds = distribution(tree, budget=30_000)
    except TooManyWays:
        return True
    assert math.isclose(math.fsum(odds.chances.values()), 1)
    assert math.isclose(math.fsum(bar.exactly for bar in histograms([odds])[0]), 1, abs_tol=1e-3)
    assert set(totals) <= odds.chances.keys()
    # However lopsided the dice, half of the rolls do not land in a tail of one in a hundred.
    middle = sorted(totals)[ROLLS // 2]
    assert sum(share for total, share in odds.chances.items() if total <= middle) > 0.01
    assert sum(share for total, share in odds.chances.items() if total >= middle) > 0.01
    json.dumps(odds.report(), allow_nan=False)
    return True


def spoiled_proof(chance):
    spoil_tree(tree := proof(words="Dueñas, damage"), chance)
    content = json.dumps(tree).encode()
    return spoil_bytes(content, chance, [rb"\ud800", b"[" * 5000]) if chance.random() < 0.3 else content


def proof_works(content):
    output_of(checking, content, "--json")
    return output_of(checking, content, "--language", "es") is not None


def test_an_expression_is_refused_or_rolls_as_its_odds_say():
    fuzz("expression", spoiled_expression, expression_works, inputs=100)


def test_a_file_of_dice_is_refused_or_gets_a_verdict():
    fuzz("proof", spoiled_proof, proof_works, inputs=100)
