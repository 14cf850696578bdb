import pytest

LINES = [f"line {number}" for number in range(20_000)]


def test_what_a_long_text_should_lack_is_shown_in_its_place():
    with pytest.raises(AssertionError, match="line 776 line 777 line 778") as failure:
        assert "line 777 " not in " ".join(LINES)
    assert len(str(failure.value)) < 1000


def test_long_values_are_shown_where_they_first_differ():
    other = [*LINES[:900], "odd one", *LINES[900:]]
    with pytest.raises(AssertionError, match=r"(?s)line 900.*!=.*odd one") as failure:
        assert other[:900] + other[901:] == other
    assert len(str(failure.value)) < 2000
