"""From cells to the values and documents of a rule set."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any

from django.core.exceptions import ValidationError as BadValue
from django.core.validators import MaxLengthValidator
from django.utils.translation import gettext as _
from pydantic import ValidationError

from campaign.documents.shapes import Holds
from campaign.rules import causes_of, explain, say
from campaign.spreadsheets import cells
from campaign.spreadsheets.cells import Cell, bare
from campaign.spreadsheets.columns import Column, Columns, by_word, document_columns
from campaign.spreadsheets.faults import BadCell, brief
from campaign.spreadsheets.lists import Listed
from rulesets.core.documents import Document
from rulesets.core.ruleset import AnyRuleSet

PLAYERS = {"pj": False, "pc": False, "pnj": True, "npc": True}


class Values:
    def __init__(self, ruleset: AnyRuleSet) -> None:
        self.ruleset = ruleset
        self._words: dict[Column, dict[str, str]] = {}
        self._rows: dict[Column, Columns] = {}

    def read(self, column: Column, cell: Cell) -> Any:
        """None leaves the field at its default."""
        holds = column.shape.holds
        if cell in cells.DASHES and (column.choices or not column.prose):
            return {Holds.SEVERAL: [], Holds.ROWS: [], Holds.NAMED: {}}.get(holds)
        if holds is Holds.ONE:
            return _fit_to_store(column, self._one(column, cell))
        listed = Listed(cells.as_text(cell))
        if holds is Holds.SEVERAL:
            return list(dict.fromkeys(self._one(column, word) for word in listed.words()))
        if holds is Holds.NAMED:
            numbers: dict[str, int] = {}
            for name, number in listed.numbers():
                add_entry(numbers, self.words(column).get(bare(name), name), cells.as_integer(number))
            return numbers
        if column not in self._rows:
            self._rows[column] = Columns(document_columns(self.ruleset, column.shape.of))
        columns = self._rows[column]
        return [
            document(column.shape.of, self.details(columns, [(columns.all[0].name, name), *details]), name)
            for name, details in listed.records()
        ]

    def details(self, columns: Columns, details: Iterable[tuple[str, str]]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for title, text in details:
            if (column := columns.find(title)) is None:
                raise not_one_of(title, map(columns.header, columns.all))
            if column.name in values:
                raise twice(title)
            is_text = column.shape.of is str and column.shape.holds is Holds.ONE
            values[column.name] = "" if is_text and not text else self.read(column, text)
        return {name: value for name, value in values.items() if value is not None}

    def words(self, column: Column) -> dict[str, str]:
        if column not in self._words:
            self._words[column] = by_word(column.choices)
        return self._words[column]

    def _one(self, column: Column, cell: Cell) -> Any:
        of = column.shape.of
        if column.choices:
            if choice := self.words(column).get(bare(text := cells.as_text(cell))):
                return choice
            raise not_one_of(text, (say(words[0]) for words in column.choices.values()))
        if of is bool:
            return (
                PLAYERS[bare(cell)] if column.name == "npc" and bare(cell) in PLAYERS else cells.as_flag(cell)
            )
        if of is int:
            return cells.as_integer(cell)
        if of is float:
            return float(cells.as_number(cell))
        if of is Decimal:
            return Decimal(cells.as_text(cells.as_number(cell)))
        text = cells.as_text(cell) if column.prose else cells.as_undated_text(cell)
        return text.replace("\n", " ") if column.name in ("name", "owner") else text


def _fit_to_store(column: Column, value: Any) -> Any:
    if stored := column.stored_as:
        try:
            stored.clean(value, None)
            if stored.max_length:
                MaxLengthValidator(stored.max_length)(value)
        except BadValue as error:
            raise BadCell(error.messages[0]) from None
    return value


def add_entry(numbers: dict[str, int], name: str, number: int) -> None:
    if name.casefold() in map(str.casefold, numbers):
        raise twice(name)
    numbers[name] = number


def causes(error: ValidationError, document_type: type[Document]) -> list[tuple[tuple[Any, ...], str]]:
    """Where each is in the document, and why, with its field called by its title."""
    found, labels = [], document_type.labels()
    for cause in causes_of(error):
        path = tuple(one for one in cause["loc"] if one != "[key]")
        titled = tuple(say(labels[one].title) if one in labels else brief(one) for one in map(str, path))
        found.append((path, explain({**cause, "loc": titled})))
    return found


def document(document_type: type[Document], values: Mapping[str, Any], called: str) -> Any:
    try:
        return document_type.model_validate(values)
    except ValidationError as error:
        raise BadCell(f"{brief(called)}: {causes(error, document_type)[0][1]}") from None


def not_one_of(value: str, choices: Iterable[str]) -> BadCell:
    message = _("“%(value)s” is not one of: %(choices)s.")
    return BadCell(message % {"value": brief(value), "choices": ", ".join(choices)})


def twice(value: str) -> BadCell:
    return BadCell(_("“%(value)s” is there twice.") % {"value": brief(value)})
