"""What someone typed in the search box: words and quoted phrases, all of which must be there."""

import re
from dataclasses import dataclass
from itertools import pairwise

from django.db.models import Q

from campaign.folding import fold

LONGEST_QUERY = 200
EMPHASIS = "*_"
_TERM = re.compile(r'"([^"]+)"|(\S+)')  # a quote without its pair is part of a word


@dataclass(frozen=True)
class Terms:
    phrases: tuple[tuple[str, ...], ...]  # folded; a word is a phrase of one

    @classmethod
    def read(cls, typed: str) -> "Terms":
        phrases = (tuple((quoted or word).split()) for quoted, word in _TERM.findall(fold(typed)))
        return cls(tuple(dict.fromkeys(one for one in phrases if one)))

    def __bool__(self) -> bool:
        return bool(self.phrases)

    def in_sql(self) -> Q:
        """For a model with a `folded` column. The words go first, since SQLite's patterns are slow."""
        words = [Q(folded__contains=word) for phrase in self.phrases for word in phrase]
        return Q(*words, *(Q(folded__regex=_pattern(one)) for one in self.phrases if len(one) > 1))

    def stand_in(self, text: str) -> bool:
        folded = fold(text)
        return all(re.search(_pattern(one), folded) for one in self.phrases)

    def spans(self, folded: str) -> list[tuple[int, int]]:
        return sorted(found.span() for one in self.phrases for found in re.finditer(_pattern(one), folded))


def _pattern(phrase: tuple[str, ...]) -> str:
    """Python and PostgreSQL read it alike. A phrase runs over line breaks and Markdown's emphasis."""
    pattern = re.escape(phrase[0])
    for before, word in pairwise(phrase):
        pattern += f"{_emphasis(before[-1])}[ \t\r\n]+{_emphasis(word[0])}{re.escape(word)}"
    return pattern


def _emphasis(beside: str) -> str:
    # Beside a typed mark there would be many ways to match, and trying them all could take hours.
    return "" if beside in EMPHASIS else f"[{EMPHASIS}]*"
