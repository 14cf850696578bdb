"""A list in one cell: `Rope x2; Flail (Damage: 1d8; Weight: 2)`. Quotation marks keep any text whole."""

import re
from collections.abc import Iterable

from django.utils.translation import gettext as _

from campaign.spreadsheets.faults import BadCell, brief

MOST_ENTRIES = 200
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')
_BETWEEN_ENTRIES = re.compile(r"[()]|[;\n]|(?<!\d),|,(?!\d)")
_BETWEEN_DETAILS = re.compile(r"[()]|[;\n]|,(?=[^,;:]{1,40}:)")
_NUMBERED = re.compile(r"(.*?[^\s:=])(?:[\s:=]+|\s*\(|(?=[+−-]))([+−–-]? ?[0-9][0-9.,]*)\)?", re.DOTALL)
_COUNTED = re.compile(r"(?P<before>[0-9]+) ?[x×] (?P<name>.+)|(?P<thing>.+) [x×] ?(?P<after>[0-9]+)")


class Listed:
    def __init__(self, text: str) -> None:
        self._quoted: list[str] = []
        self._entries = _split(_QUOTED.sub(self._set_aside, text), _BETWEEN_ENTRIES)
        if len(self._entries) > MOST_ENTRIES:
            raise BadCell(_("A list can have at most %(limit)d entries.") % {"limit": MOST_ENTRIES})

    def words(self) -> list[str]:
        return [self._restored(one) for one in self._entries]

    def numbers(self) -> list[tuple[str, str]]:
        pairs = []
        for entry in self._entries:
            if len(entry) > 200 or not (pair := _NUMBERED.fullmatch(entry)):
                message = _("“%(value)s” needs a name and a number, such as Stealth +3.")
                raise BadCell(message % {"value": brief(self._restored(entry))})
            pairs.append((self._restored(pair[1]), pair[2]))
        return pairs

    def records(self, *, counted: bool = False) -> list[tuple[str, list[tuple[str, str]]]]:
        """Each one's name and details. Brackets with no colon in them are part of the name."""
        records = []
        for entry in self._entries:
            name, _bracket, rest = entry.partition("(")
            details = []
            if ":" in rest and rest.endswith(")"):
                pairs = (one.partition(":") for one in _split(rest[:-1], _BETWEEN_DETAILS))
                details = [(self._restored(key), self._restored(value)) for key, _colon, value in pairs]
            else:
                name = entry
            if counted and (count := _COUNTED.fullmatch(name.strip())):
                name = count["name"] or count["thing"]
                details.append(("quantity", count["before"] or count["after"]))
            records.append((self._restored(name), details))
        return records

    def _set_aside(self, quoted: re.Match[str]) -> str:
        self._quoted.append(quoted[1].replace('""', '"'))
        return f"\0{len(self._quoted) - 1}\0"  # no cell holds a NUL

    def _restored(self, text: str) -> str:
        def back(mark: re.Match[str]) -> str:
            quoted = self._quoted[int(mark[1])]
            return quoted if mark[0] == text.strip() else f'"{quoted}"'

        return re.sub("\0([0-9]+)\0", back, text.strip())


def _split(text: str, between: re.Pattern[str]) -> list[str]:
    parts, start, depth = [], 0, 0
    for sign in between.finditer(text):
        if sign[0] in "()":
            depth = max(depth + (1 if sign[0] == "(" else -1), 0)
        elif not depth:
            parts.append(text[start : sign.start()])
            start = sign.end()
    if depth:
        raise BadCell(_("A bracket is left open."))
    return [one.strip() for one in (*parts, text[start:]) if one.strip()]


def quoted(text: str) -> str:
    if re.fullmatch(r"\w[\w '.+/-]*", text) and not _COUNTED.fullmatch(text):
        return text
    return '"{}"'.format(text.replace('"', '""'))


def write_record(name: str, details: Iterable[tuple[str, str]]) -> str:
    written = "; ".join(f"{re.sub(r'[():;,]', '', title)}: {value}" for title, value in details)
    return f"{quoted(name)} ({written})" if written else quoted(name)
