"""Pages of a list that grows with the years. They never count it, which would mean reading all of it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.db.models import Model, QuerySet

RowT = TypeVar("RowT", bound=Model)
LONGEST_NUMBER = 9


@dataclass(frozen=True)
class Leaf(Generic[RowT]):
    """A template reads it as it reads one of Django's pages."""

    rows: Sequence[RowT]
    number: int
    has_next: bool

    def __iter__(self) -> Iterator[RowT]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def has_previous(self) -> bool:
        return self.number > 1

    @property
    def has_other_pages(self) -> bool:
        return self.has_previous or self.has_next

    @property
    def previous_page_number(self) -> int:
        return self.number - 1

    @property
    def next_page_number(self) -> int:
        return self.number + 1


def leaf_of(
    rows: QuerySet[RowT], size: int, asked: str | None, first: Callable[[int], QuerySet[RowT]] | None = None
) -> Leaf[RowT]:
    """Past the end is the last page, and nonsense is the first. `first` is a quicker way to so many rows."""

    def read(number: int) -> Leaf[RowT]:
        end = number * size + 1
        found = list((first(end) if first else rows)[(number - 1) * size : end])
        return Leaf(found[:size], number, has_next=len(found) > size)

    leaf = read(max(number_asked(asked, 1), 1))
    return leaf if leaf.rows or leaf.number == 1 else read(max(-(-rows.count() // size), 1))


def number_asked(typed: str | None, otherwise: int) -> int:
    return int(typed) if typed and typed.isdecimal() and len(typed) <= LONGEST_NUMBER else otherwise
