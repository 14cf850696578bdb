"""From a file to validated characters and gear, or to all its faults. It needs no database."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _
from pydantic import ValidationError

from campaign.spreadsheets.cells import DASHES, Cell, as_text, bare
from campaign.spreadsheets.columns import CATEGORY, KINDS, OWNER, Column, character_columns, gear_type
from campaign.spreadsheets.delimited import read_delimited
from campaign.spreadsheets.faults import Faults, Place, brief, unreadable
from campaign.spreadsheets.gear import Armory, Piece
from campaign.spreadsheets.grids import MOST_BYTES, Grid
from campaign.spreadsheets.headers import Header, Headers
from campaign.spreadsheets.lists import Listed
from campaign.spreadsheets.values import Values, add_entry, causes, document
from campaign.spreadsheets.workbooks import read_workbook
from rulesets.core.documents import Document
from rulesets.core.ruleset import AnyRuleSet

# One transaction writes them all, and SQLite keeps every other writer waiting meanwhile.
MOST_CHARACTERS = 300
MOST_GEAR = 2_000
TOTALS = ("total", "totals", "totales", "totalgeneral", "grandtotal", "subtotal")

Row = dict[Place, Cell]


@dataclass
class Draft:
    place: Place
    profile: dict[str, Any]
    sheet: Any
    gear: list[Piece]

    @property
    def name(self) -> str:
        return str(self.profile["name"])


@dataclass
class Batch:
    characters: dict[str, Draft] = field(default_factory=dict)  # by `same_name`
    gear: list[tuple[str, Place, Piece]] = field(default_factory=list)  # with its owner's name and cell
    remarks: list[str] = field(default_factory=list)  # on what was passed over
    faults: Faults = field(default_factory=Faults)


def same_name(name: str) -> str:
    return " ".join(name.casefold().split())


def read(ruleset: AnyRuleSet, data: bytes, *, npc: bool = False) -> Batch:
    """`npc` is for the rows that do not say. The faults wait in the batch for those that the plan finds."""
    if len(data) > MOST_BYTES:
        raise unreadable(_("The file can be of up to %(size)d MB.") % {"size": MOST_BYTES // 10**6})
    reader = _Reader(ruleset, npc)
    grids = (
        read_workbook(data) if data.startswith(b"PK\3\4") else [read_delimited(data, reader.headers.known)]
    )
    tables = [(grid, reader.headers.find(grid)) for grid in grids if grid.rows]
    for grid, header in tables:
        if header.known or not any(other.known for _grid, other in tables):
            reader.table(grid, header)
        else:
            unread = _("The sheet “%(sheet)s” has no known header, so it is not read.")
            reader.batch.remarks.append(unread % {"sheet": grid.name})
    if not (reader.batch.characters or reader.batch.gear or reader.faults.found):
        raise unreadable(_("There is nothing to import. Put a header first, and one character in each row."))
    return reader.batch


class _Reader:
    def __init__(self, ruleset: AnyRuleSet, npc: bool) -> None:
        self.ruleset, self.npc, self.batch, self.pieces = ruleset, npc, Batch(), 0
        self.faults, self.values, self.armory = self.batch.faults, Values(ruleset), Armory(ruleset)
        self.headers = Headers(character_columns(ruleset), self.armory.columns)

    def table(self, grid: Grid, header: Header) -> None:
        usable = self.headers.check(header, self.faults)
        if not header.named:
            return
        if any(len(cells) > 1 for row, cells in grid.rows.items() if row < header.place.row):
            above = _("%(place)s: the header starts here, and the rows above it are not read.")
            self.batch.remarks.append(above % {"place": header.place.at(min(header.titles))})
        titles = [header.titles[at] for at in sorted(usable)]
        if header.of_gear:
            meanings = {title: self.headers.for_gear(title) for title in titles}
            for places, row in self._rows(grid, header, usable):
                self._gear(meanings, places, row)
        else:
            columns = {title: one for title in titles if (one := self.headers.characters.find(title))}
            for places, row in self._rows(grid, header, usable):
                self._character(columns, places, row)

    def _rows(self, grid: Grid, header: Header, usable: set[int]) -> Iterator[tuple[list[Place], Row]]:
        for number, cells in sorted(grid.rows.items()):
            if number <= header.place.row or cells == grid.rows[header.place.row]:
                continue
            for at in sorted(cells.keys() - header.titles.keys()):
                self.faults.add(Place(grid.name, number, at), _("This cell has no header above it."))
            places = [Place(grid.name, number, at, header.titles[at]) for at in sorted(usable)]
            for place in places:
                if (number, place.column) in grid.covered:
                    self.faults.add(place, _("This cell is merged with the one to its left. Split them."))
            if row := {place: cells[place.column] for place in places if place.column in cells}:
                yield places, row

    def _character(self, columns: Mapping[str, Column], places: list[Place], row: Row) -> None:
        parts: dict[str, dict[str, Any]] = {"profile": {}, "fields": {}}
        where: dict[tuple[str, ...], Place] = {}
        gear: list[Piece] = []
        # A whole list first, and then the entries that have columns of their own.
        for place in sorted(row, key=lambda one: bool(columns[one.header].entry)):
            column = columns[place.header]
            where[(column.name, column.entry) if column.entry else (column.name,)] = place
            with self.faults.at(place):
                if column.part == "gear":
                    gear += self._listed_gear(column.name, row[place], place)
                elif (value := self.values.read(column, row[place])) is None:
                    continue
                elif column.entry:
                    add_entry(parts["fields"].setdefault(column.name, {}), column.entry, value)
                else:
                    parts[column.part][column.name] = value
        place = next(one for one in places if columns[one.header].name == "name")
        sheet = self._validated(self.ruleset.sheet_type, parts["fields"], where, place)
        profile = {"npc": self.npc, **parts["profile"]}
        if not profile["npc"] and profile.get("exposure", "open") != "open":
            self.faults.add(where["exposure",], _("Only an NPC can be veiled or hidden."))
        if place not in row:
            self.faults.add(place, _("This row needs a name."))
        elif bare(row[place]) in TOTALS and "npc" not in parts["profile"]:
            self.faults.add(
                place, _("This looks like a row of totals. Delete it, or fill in its NPC column.")
            )
        elif "name" in profile:
            self._enlist(Draft(place, profile, sheet, gear))

    def _enlist(self, draft: Draft) -> None:
        first = self.batch.characters.setdefault(same_name(draft.name), draft)
        if first is not draft:
            message = _("“%(value)s” is in row %(row)d too. Give each a name of their own.")
            self.faults.add(draft.place, message % {"value": brief(draft.name), "row": first.place.row})
        if len(self.batch.characters) > MOST_CHARACTERS:
            raise self._too_many(draft.place)

    def _listed_gear(self, kind: str, cell: Cell, place: Place) -> list[Piece]:
        pieces = []
        for name, details in [] if cell in DASHES else Listed(as_text(cell)).records(counted=True):
            with self.faults.at(place):
                typed = self.values.details(self.armory.columns[kind], [("name", name), *details])
                values, copies = self.armory.completed(kind, typed)
                of = gear_type(self.ruleset, kind)
                piece = Piece(kind, values["name"], document(of, values, name) if of else values, place)
                pieces += self._copies(piece, copies)
        return pieces

    def _gear(self, meanings: Mapping[str, Mapping[str, Column]], places: list[Place], row: Row) -> None:
        def place_of(name: str) -> Place:
            return next(one for one in places if any(c.name == name for c in meanings[one.header].values()))

        named, owned, before = place_of("name"), place_of("owner"), len(self.faults.found)
        kind = self._kind(meanings, row, named)
        values: dict[str, Any] = {}
        where: dict[tuple[str, ...], Place] = {}
        for place, cell in row.items():
            column = meanings[place.header].get(kind)
            if column is None and cell not in DASHES:
                self.faults.add(place, _("This column is not for %(kind)s.") % {"kind": KINDS[kind].lower()})
            elif column and not self._names_a_kind(place, cell):
                where[column.name,] = place
                with self.faults.at(place):
                    # A dash clears a text that the catalog would fill in.
                    cleared = (
                        cell in DASHES and column.shape.of is str and not (column.prose or column.choices)
                    )
                    if (value := "" if cleared else self.values.read(column, cell)) is not None:
                        values[column.name] = value
        if owned not in row:
            self.faults.add(owned, _("This row needs the name of whoever carries it."))
        if len(self.faults.found) > before:
            return
        owner = values.pop(OWNER.name)
        with self.faults.at(named):
            values, copies = self.armory.completed(kind, values)
            of = gear_type(self.ruleset, kind)
            piece = Piece(
                kind, values["name"], self._validated(of, values, where, named) if of else values, named
            )
            self.batch.gear += [(owner, owned, one) for one in self._copies(piece, copies)]

    def _names_a_kind(self, place: Place, cell: Cell) -> bool:
        return self.headers.links.find(place.header) is CATEGORY and bare(cell) in self.headers.kinds

    def _kind(self, meanings: Mapping[str, Mapping[str, Column]], row: Row, named: Place) -> str:
        """As the row, the header or the sheet says; else as the catalog or the filled cells suggest."""
        kinds = self.headers.kinds
        for place, cell in row.items():
            if self._names_a_kind(place, cell):
                return kinds[bare(cell)]
        for word in map(bare, (named.header, named.sheet)):
            # "Gear" heads things of every kind.
            if word in kinds and (kinds[word] != "items" or word.startswith(("item", "objeto"))):
                return kinds[word]
        if listed := [kind for kind in KINDS if self.armory.listed(kind, str(row.get(named, "")))]:
            return listed[0]
        filled = [meanings[place.header] for place, cell in row.items() if cell not in DASHES]
        return max(
            ("items", "weapons", "armor"),
            key=lambda kind: sum(one.get(kind, CATEGORY) is not CATEGORY for one in filled),
        )

    def _validated(
        self, of: type[Document], values: Mapping[str, Any], where: Mapping[Any, Place], otherwise: Place
    ) -> Document | None:
        try:
            return of.model_validate(values)
        except ValidationError as error:
            for path, message in causes(error, of):
                self.faults.add(where.get(path[:2]) or where.get(path[:1]) or otherwise, message)
            return None

    def _copies(self, piece: Piece, copies: int) -> list[Piece]:
        self.pieces += copies
        if self.pieces > MOST_GEAR:
            raise self._too_many(piece.place)
        return [piece] * copies

    def _too_many(self, place: Place) -> Exception:
        message = _("A file can bring at most %(characters)d characters and %(gear)d pieces of gear.")
        return unreadable(message % {"characters": MOST_CHARACTERS, "gear": MOST_GEAR}, place)
