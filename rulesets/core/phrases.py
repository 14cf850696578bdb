"""Sentences that are put into a language only when someone reads them."""

import gettext
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter

DOMAIN = "rules"


@cache
def _translations(folder: Path, language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, folder, [language], fallback=True)


@lru_cache(maxsize=2048)
def _blanks_in(text: str) -> frozenset[str]:
    return frozenset(name for _, name, _, _ in Formatter().parse(text) if name)


@dataclass(frozen=True, slots=True)
class Phrase:
    """An English sentence with `{name}` blanks, its values, and the folder that translates it."""

    text: str
    folder: Path
    values: Mapping[str, object] = field(default_factory=dict)

    def say(self, language: str, **more: object) -> str:
        values = {name: say(value, language) for name, value in {**self.values, **more}.items()}
        return _translations(self.folder, language).gettext(self.text).format_map(values)

    def blanks(self) -> set[str]:
        """The names that `say` still needs."""
        return set(_blanks_in(self.text)).difference(self.values)

    def __str__(self) -> str:
        return self.say("en")


class Numeral(str):
    """A number in writing, which takes the decimal sign of the sentence that it goes into."""


def say(value: object, language: str) -> str:
    """A phrase in that language. Anything else, such as a name that a user typed, stays as it is."""
    if isinstance(value, Numeral) and language.startswith("es"):
        return value.replace(".", ",")
    return value.say(language) if isinstance(value, Phrase) else str(value)


@dataclass(frozen=True, slots=True)
class Phrasebook:
    """Makes a package's phrases. Bind it to `_`, so that the extraction finds them."""

    folder: Path

    def __call__(self, text: str, /, **values: object) -> Phrase:
        return Phrase(text, self.folder, values)


_ = Phrasebook(Path(__file__).parent.parent / "locale")
