"""The language of whoever runs the command."""

import locale
import os

NAMES = {"es": "Spanish", "en": "English"}
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order


def of_the_terminal() -> str:
    """English if it asks for that before Spanish. Or else Spanish, as for a browser."""
    asked = next(filter(None, map(os.environ.get, VARIABLES)), None) or locale.getlocale()[0] or ""
    for name in asked.lower().split(":"):
        # Windows has none of the variables, and names a locale like `Spanish_Mexico`.
        language = name.partition(".")[0].replace("-", "_").partition("_")[0]
        for code, in_full in NAMES.items():
            if language in (code, in_full.lower()):
                return code
    return "es"
