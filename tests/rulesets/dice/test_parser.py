import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesets.dice.expression import Number, Pool, Product, Sum
from rulesets.dice.parser import parse
from rulesets.dice.tokens import BadExpression


def test_an_expression_becomes_a_tree():
    assert parse("2x(1d8+3)") == Product((Number(2), Sum((Pool(1, 8), Number(3)))))


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("1D20", "1d20"),
        ("d%", "1d100"),
        (" 2 d 6 +\u00a03 ", "2d6+3"),
        ("1d8 − 1 – 2 — 3", "1d8-1-2-3"),
        ("2d6X4", "2d6×4"),
        ("2*(1d8+3)", "2×(1d8+3)"),
        ("2d20KL", "2d20kl1"),
        ("4d6k3", "4d6kh3"),
        ("5D6!K3≥5", "5d6!kh3>=5"),
        ("4d6 ≥ 5", "4d6>=5"),
        ("1O3D10", "1o3d10"),
        ("+1d4+-1", "1d4-1"),
    ],
)
def test_spellings_that_mean_the_same(typed, standard):
    assert parse(typed) == parse(standard)
    assert str(parse(typed)) == standard


@pytest.mark.parametrize(
    ("typed", "cause", "position"),
    [
        ("  ", "empty", 1),
        ("2d6 fire", "Unexpected “f”", 5),
        ("2d6 3", "Unexpected “3”", 5),
        ("1d6/2", "Unexpected “/”", 4),
        ("1d20+5>=15", "Unexpected “>=”", 7),
        ("2d6+", "Expected a number or a die", 5),
        ("2d", "number of sides, but the expression ends", 3),
        ("2dé", "number of sides, but found “é”", 3),
        ("(1d6", "closing bracket", 5),
        ("1d1!", "explode forever", 4),
        ("1o3d1", "explode forever", 1),
        ("2o4d10", "as in 1o3d10", 1),
        ("1d0", "from 1 to 10000 sides", 3),
        ("0d6", "at least one die", 1),
        ("2d6kh3", "keep 3 of 2", 4),
        ("999999d999999", "Too many dice", 1),
        ("600d6+600d6", "Too many dice", 7),
        ("1d6+99999999999", "number is too large", 5),
        ("999999x999999", "total could be too large", 1),
        ("1d٦", "digits 0 to 9", 3),
        ("1d6²", "digits 0 to 9", 4),
        ("1d6\x00", "U+0000", 4),
        pytest.param("(" * 50, "Too many brackets", 21, id="50 brackets"),
        pytest.param("(" * 10_000, "too long", 201, id="10,000 brackets"),
    ],
)
def test_a_refusal_names_its_cause_and_position(typed, cause, position):
    with pytest.raises(BadExpression) as refusal:
        parse(typed)
    assert cause in str(refusal.value)
    assert refusal.value.position == position


@given(
    st.lists(st.sampled_from([*"0123d%!+-x() ", "1o3d", "kh", "kl", ">=", "2d6", "é"]), max_size=12).map(
        "".join
    )
)
def test_any_text_is_refused_or_reads_back_from_its_standard_spelling(text):
    try:
        tree = parse(text)
    except BadExpression:
        return
    assert parse(str(tree)) == tree
