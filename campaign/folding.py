import unicodedata


def fold(text: str) -> str:
    """Without case or accents, as search compares it."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(one for one in letters if not unicodedata.combining(one))
