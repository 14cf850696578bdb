"""One cell's value, however a person or a spreadsheet spelled it."""

import re
from dataclasses import dataclass
from decimal import Decimal

from django.utils.translation import gettext as _

from campaign.folding import fold, normalized
from campaign.spreadsheets.faults import BadCell, brief


@dataclass(frozen=True)
class Spoiled:
    """A cell that holds no value of ours, such as a date or an error."""

    why: str


Cell = str | Decimal | bool | Spoiled

YES = {"si", "s", "yes", "y", "x", "true", "verdadero", "v", "cierto", "1", "1.0", "1,0", "✓", "✔"}
NO = {"no", "n", "false", "falso", "f", "0", "0.0", "0,0"}
DASHES = ("-", "–", "—")

_ERROR = r"#(?:N/[AD]|[¡¿]?(?:DIV/0|REF|VALUE|VALOR|NAME|NOMBRE|NUM|NULL|NULO|SPILL)[!?])\Z"
# Text that a spreadsheet would run, or that we would take for an error, travels behind an apostrophe.
_LIVE = re.compile(rf"'*(?:[=+\-@|%\t\r]|{_ERROR})")
_SPACES = str.maketrans("\xa0\u202f\u2009\u2007", "    ", "\u200b\ufeff")
_FIGURES = str.maketrans("−–—‐‑－＋０１２３４５６７８９．，", "------+0123456789.,")
_AMBIGUOUS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_PLAIN = re.compile(r"[+-]?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:[eE][+-]?[0-9]{1,2})?")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}([., '’])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,][0-9]+)?")
_MONTH = "(?:ene|jan|feb|mar|abr|apr|may|jun|jul|ago|aug|sep|oct|nov|dic|dec)[a-z]*"
_DATE = re.compile(
    rf"(?:\d{{4}}-\d\d-\d\d|\d\d?[-/.]\d\d?[-/.]\d{{4}}|\d\d?/\d\d?/\d\d)(?:[ T][\d:]+)?"
    rf"|\d\d?[-/ ]{_MONTH}\.?(?:[-/ ]\d+)?|{_MONTH}[-/ ]\d+",
    re.IGNORECASE,
)
LONGEST_NUMBER = 40


def guarded(text: str) -> str:
    return f"'{text}" if _LIVE.match(text) else text


def from_text(written: str) -> Cell:
    text = normalized("NFC", re.sub(r"\r\n?", "\n", written).translate(_SPACES)).strip()
    if re.match(_ERROR, text):
        return error_cell(text)
    return text[1:] if text.startswith("'") and _LIVE.match(text) else text


def error_cell(code: object) -> Spoiled:
    return Spoiled(_("The cell holds the error %(code)s.") % {"code": brief(code)})


def date_cell() -> Spoiled:
    return Spoiled(_("The spreadsheet made this a date. Format the cell as text, and type it again."))


def bare(word: object) -> str:
    """As headers and choices are compared: without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, fold(str(word)[:200])))


def as_text(cell: Cell) -> str:
    if isinstance(cell, Spoiled):
        raise BadCell(cell.why)
    return f"{cell.normalize():f}" if isinstance(cell, Decimal) else str(cell)


def as_undated_text(cell: Cell) -> str:
    """2026-01-06 would pass for a sum of dice."""
    return as_text(date_cell() if isinstance(cell, str) and _DATE.fullmatch(cell) else cell)


def as_number(cell: Cell) -> Decimal:
    if isinstance(cell, Decimal):
        return cell
    typed = as_undated_text(cell)
    text = re.sub(r"^([+-]) +", r"\1", typed.translate(_FIGURES).removeprefix("'"))
    if _AMBIGUOUS.fullmatch(text):
        message = _("“%(value)s” can be read in two ways. Write %(whole)s or %(fraction)s.")
        fraction = f"{text}0" if text[-1] != "0" else text.rstrip("0").rstrip(".,")
        raise BadCell(message % {"value": typed, "whole": re.sub("[.,]", "", text), "fraction": fraction})
    if len(text) <= LONGEST_NUMBER:
        if grouped := _GROUPED.fullmatch(text):
            text = text.replace(grouped[1], "")
        if _PLAIN.fullmatch(text):
            return Decimal(text.replace(",", ".")) + 0  # the sum turns −0 into 0
    raise BadCell(_("“%(value)s” is not a number.") % {"value": brief(typed)})


def as_integer(cell: Cell) -> int:
    number = as_number(cell)
    if number != number.to_integral_value():
        raise BadCell(_("“%(value)s” is not a whole number.") % {"value": brief(as_text(cell))})
    return int(number)


def as_flag(cell: Cell) -> bool:
    word = fold(as_text(cell))
    if word not in YES | NO:
        raise BadCell(_("“%(value)s” is neither yes nor no.") % {"value": brief(as_text(cell))})
    return word in YES


def write_number(number: float | Decimal, decimal_sign: str = ".") -> str:
    text = f"{Decimal(str(number)).normalize():f}"
    return (f"{text}0" if _AMBIGUOUS.fullmatch(text) else text).replace(".", decimal_sign)
