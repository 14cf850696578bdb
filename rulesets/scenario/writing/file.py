"""A record as the text of a file, which is replayed before it is handed over."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from rulesets.core.errors import RuleError
from rulesets.core.phrases import Phrase, _
from rulesets.scenario.reader import read
from rulesets.scenario.runner import play
from rulesets.scenario.text import MAX_BYTES
from rulesets.scenario.writing.record import Record
from rulesets.scenario.writing.scribe import Scribe

_RANDOM_KEY = re.compile(r"\b[0-9a-f]{16}\b")


def scenario_text(record: Record, language: str) -> str:
    scribe = Scribe(record)
    document = _renamed(scribe.write(), _readable_keys(record))
    text = yaml.safe_dump(document, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)
    about = _(
        "A real fight, with the GM's secrets. `asalto replay` plays it, and `asalto simulate` tries it anew."
    )
    return "".join(_comment(note.say(language)) for note in (about, *scribe.notes, *_faults(text))) + text


def _faults(text: str) -> Iterator[Phrase]:
    try:
        if len(text.encode()) > MAX_BYTES:
            raise RuleError(_("The file is too large: the limit is {limit} bytes.", limit=MAX_BYTES))
        causes = [wrong.phrase() for step in play(read(text)[0]) for wrong in step.mismatches]
    except RuleError as error:
        causes = [error.phrase]
    return (_("This file does not replay as it is: {cause}", cause=cause) for cause in causes[:1])


def _comment(text: str) -> str:
    """On one line, whatever a name holds."""
    return "# " + "".join(sign if sign.isprintable() else " " for sign in text) + "\n"


def _readable_keys(record: Record) -> dict[str, str]:
    """Characters are numbered in the order of their keys, by which the rules settle some ties."""
    everyone = [
        *record.cast.values(),
        *(one for at in record.chapters for one in at.state.characters.values()),
    ]
    gear = {piece.key: piece.name for one in everyone for piece in (*one.weapons, *one.armor)}
    keys = {key: f"{_slug(name)}-{number}" for number, (key, name) in enumerate(gear.items(), 1)}
    if all(map(_RANDOM_KEY.fullmatch, record.cast)):
        digits = len(str(len(record.cast)))
        for number, key in enumerate(sorted(record.cast), 1):
            keys[key] = f"{number:0{digits}}-{_slug(record.cast[key].name)}"
    return keys


def _slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", plain))[:20].rstrip("-") or "x"


def _renamed(value: Any, keys: Mapping[str, str]) -> Any:
    """Keys also stand inside the names of dice and the subjects of rulings."""
    if isinstance(value, dict):
        return {_renamed(name, keys): _renamed(item, keys) for name, item in value.items()}
    if isinstance(value, list):
        return [_renamed(item, keys) for item in value]
    if isinstance(value, str):
        return _RANDOM_KEY.sub(lambda found: keys.get(found[0], found[0]), "".join(value))
    return value
