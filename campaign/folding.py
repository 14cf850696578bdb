"""Text as search compares it. It is folded here and stored, so every database gives the same answers."""

import re
import unicodedata
from typing import Literal

_STRAIGHT = str.maketrans("‘’“”«»", "''" + '""""')  # phones curl the quotes that people type
_STRETCH = re.compile(r".{1,300}(?=\s|\Z)|.{300}", re.DOTALL)


def normalized(form: Literal["NFC", "NFKD"], text: str) -> str:
    """A stretch at a time, since Python takes quadratic time to sort a long run of accents."""
    return _STRETCH.sub(lambda stretch: unicodedata.normalize(form, stretch[0]), text)


def fold(text: str) -> str:
    """Without case or accents, and with ñ as n. A text folds as its characters do one by one."""
    text = without_nul(text)
    if text.isascii():
        return text.lower()
    letters = normalized("NFKD", normalized("NFKD", text).casefold())
    return "".join(one for one in letters if not unicodedata.combining(one)).translate(_STRAIGHT)


def without_nul(text: str) -> str:
    """PostgreSQL refuses one, and SQLite stops reading at it."""
    return text.replace("\0", "\N{REPLACEMENT CHARACTER}")
