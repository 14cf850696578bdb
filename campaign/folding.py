"""Text as search compares it. It is folded here and stored, so every database gives the same answers."""

import unicodedata

_STRAIGHT = str.maketrans("‘’“”«»", "''" + '""""')  # phones curl the quotes that people type


def fold(text: str) -> str:
    """Without case or accents, and with ñ as n. A text folds as its characters do one by one."""
    text = without_nul(text)
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    return "".join(one for one in letters if not unicodedata.combining(one)).translate(_STRAIGHT)


def without_nul(text: str) -> str:
    """PostgreSQL refuses one, and SQLite stops reading at it."""
    return text.replace("\0", "\N{REPLACEMENT CHARACTER}")
