"""In place of `itertools.batched`, which Python 3.11 lacks."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


def batches(rows: Iterable[T], size: int = 500) -> Iterator[list[T]]:
    each = iter(rows)
    while batch := list(islice(each, size)):
        yield batch
