"""Finds a table's header under any titles, and tells a table of gear from one of characters."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from django.utils.translation import gettext as _

from campaign.spreadsheets.cells import Cell, Spoiled, as_text, bare
from campaign.spreadsheets.columns import CATEGORY, OWNER, Column, Columns, by_word
from campaign.spreadsheets.faults import Faults, Place, brief
from campaign.spreadsheets.grids import Grid

MOST_TITLE_ROWS = 30


@dataclass(frozen=True)
class Header:
    place: Place
    titles: dict[int, str]
    of_gear: bool
    known: int
    named: bool  # it has the columns that no table of its kind can do without


class Headers:
    def __init__(self, characters: Columns, gear: Mapping[str, Columns]) -> None:
        self.characters, self.gear, self.links = characters, gear, Columns([OWNER, CATEGORY])
        self.kinds = by_word(CATEGORY.choices)

    def for_gear(self, title: str) -> dict[str, Column]:
        """What it means for each kind of gear. Under "Weapon" stand the names of weapons."""
        if self.links.find(title) is OWNER:
            return dict.fromkeys(self.gear, OWNER)
        fields = {kind: column for kind, columns in self.gear.items() if (column := columns.find(title))}
        if not fields and bare(title) in self.kinds:
            return {kind: columns.words["name"] for kind, columns in self.gear.items()}
        return (dict.fromkeys(self.gear, CATEGORY) if self.links.find(title) else {}) | fields

    def known(self, titles: Iterable[str]) -> int:
        words = {bare(one) for one in titles}
        return sum(1 for one in words if one in self.characters.words or self.for_gear(one))

    def find(self, grid: Grid) -> Header:
        rows = sorted(grid.rows)[: MOST_TITLE_ROWS + 1]
        readings = [one for row in rows for one in self._readings(Place(grid.name, row, 1), grid.rows[row])]
        best = max(readings, key=lambda one: (one.known, one.named))
        # The first of two tables must not pass for the title of the second.
        earlier = (one for one in readings if one.place.row < best.place.row - 1)
        return next((one for one in earlier if one.named and 1 < one.known == len(one.titles)), best)

    def _readings(self, place: Place, cells: Mapping[int, Cell]) -> Iterable[Header]:
        titles = {at: "#" if isinstance(one, Spoiled) else as_text(one) for at, one in sorted(cells.items())}
        columns = [column for one in titles.values() if (column := self.characters.find(one))]
        names = [column.name for one in titles.values() for column in list(self.for_gear(one).values())[:1]]
        if "owner" in names and len(names) > 1:
            yield Header(place, titles, True, len(set(names)), "name" in names)
        yield Header(place, titles, False, len(set(columns)), any(one.name == "name" for one in columns))

    def check(self, header: Header, faults: Faults) -> set[int]:
        """Gives back the columns that can be read."""
        usable, taken = set(), dict[object, Place]()
        for at, title in header.titles.items():
            place = header.place.at(at, title)
            found = self.for_gear(title) if header.of_gear else {"": self.characters.find(title)}
            meanings = [
                (kind, one.part, one.name, one.entry.casefold())
                for kind, one in found.items()
                if one and one is not CATEGORY
            ]
            if not any(found.values()):
                faults.add(place, self._unknown(title, header))
            elif first := next((taken[one] for one in meanings if one in taken), None):
                faults.add(place, _("It repeats column %(column)s.") % {"column": first.letter})
            else:
                usable.add(at)
                taken |= dict.fromkeys(meanings, place)
        if not header.named:
            faults.add(header.place.at(min(header.titles)), _("The header needs a column called “Name”."))
        return usable

    def _unknown(self, title: str, header: Header) -> str:
        if not header.of_gear and self.for_gear(title):
            return _("This column belongs in a table of gear, which needs a “Carried by” column.")
        tables = self.gear.values() if header.of_gear else [self.characters]
        words = {word: (table, one) for table in tables for word, one in table.words.items() if not one.entry}
        if close := get_close_matches(bare(title), words, 1, cutoff=0.75):
            table, column = words[close[0]]
            message = _("“%(value)s” is not a known header. Did you mean “%(header)s”?")
            return message % {"value": brief(title), "header": table.header(column)}
        message = _("“%(value)s” is not a known header. The blank template has them all.")
        return message % {"value": brief(title)}
