"""Names such as "Bandit 3"."""

import re
from collections.abc import Iterator
from itertools import chain, count

from campaign.models.characters import LONGEST_NAME

_NUMBERED = re.compile(r"(.+) ([1-9][0-9]{0,5})")


def stem_of(name: str) -> str:
    return match[1] if (match := _NUMBERED.fullmatch(name)) else name


def numbered(stem: str, number: int) -> str:
    return f"{stem[: LONGEST_NAME - len(str(number)) - 1].rstrip()} {number}"


def number_in(name: str, stem: str) -> int:
    """A bare "Bandit" is the first. 0 for a name that is not one of these."""
    if (match := _NUMBERED.fullmatch(name)) and name == numbered(stem, int(match[2])):
        return int(match[2])
    return int(name == stem)


def with_numbers(name: str) -> Iterator[str]:
    """The name itself, and then "Wolf 2", "Wolf 3" and so on without end."""
    return chain([name], (numbered(name, n) for n in count(2)))
