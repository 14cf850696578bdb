"""What is wrong with a file, and where its author will find it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from openpyxl.utils import get_column_letter

from accounts.refusals import Invalid

MOST_FAULTS = 50


class BadCell(ValueError):
    """Says why. Whoever catches it knows where."""


@dataclass(frozen=True, order=True)
class Place:
    sheet: str  # blank in a CSV file
    row: int
    column: int
    header: str = ""

    def at(self, column: int, header: str = "") -> "Place":
        return replace(self, column=column, header=header)

    @property
    def letter(self) -> str:
        return get_column_letter(self.column)

    def __str__(self) -> str:
        column = f"{self.letter} ({brief(self.header)})" if self.header else self.letter
        values = {"sheet": self.sheet, "row": self.row, "column": column}
        if self.sheet:
            return _("Sheet “%(sheet)s”, row %(row)d, column %(column)s") % values
        return _("Row %(row)d, column %(column)s") % values


@dataclass(frozen=True)
class Fault:
    place: Place | None  # none if it is the whole file's
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class BadSpreadsheet(Invalid):
    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__("bad_spreadsheet", "\n".join(map(str, faults)))
        self.faults = faults


def unreadable(message: str, place: Place | None = None) -> BadSpreadsheet:
    return BadSpreadsheet([Fault(place, message)])


class Faults:
    """Gathers them, so that one try shows all there is to mend."""

    def __init__(self) -> None:
        self.found: list[Fault] = []

    def add(self, place: Place, message: str) -> None:
        if len(self.found) == MOST_FAULTS:
            more = _("There are more errors. Mend these first.")
            raise BadSpreadsheet([*self.found, Fault(None, more)])
        self.found.append(Fault(place, message))

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        try:
            yield
        except BadCell as error:
            self.add(place, str(error))

    def refuse_if_any(self) -> None:
        if self.found:
            raise BadSpreadsheet(self.found)


def brief(value: object) -> str:
    return Truncator(" ".join(str(value)[:200].split())).chars(60)
