"""A pytest plugin that explains a failed comparison of long values by an excerpt.

pytest's own explanation is a diff, which takes minutes on the text of a whole crawl.
"""

from itertools import zip_longest
from pprint import pformat

import pytest

LONG = 20_000  # characters
MARGIN = 300


@pytest.hookimpl(tryfirst=True)
def pytest_assertrepr_compare(op, left, right):
    """It raises, since pytest would ask its own explainer too, whatever this one returned."""
    __tracebackhide__ = True
    if op == "not in" and isinstance(right, str) and len(right) > LONG and left in right:
        raise AssertionError(f"{left!r} should not be in a long text:\n{_around(right, right.index(left))}")
    if op == "==" and len(repr(left)) + len(repr(right)) > LONG and left != right:
        one, other = (side if isinstance(side, str) else pformat(side) for side in (left, right))
        at = next((place for place, (a, b) in enumerate(zip_longest(one, other)) if a != b), 0)
        raise AssertionError(f"Long values differ:\n{_around(one, at)}\n!=\n{_around(other, at)}")


def _around(text, at):
    return f"…{text[max(at - MARGIN, 0) : at + MARGIN]}…"
