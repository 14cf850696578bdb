"""Rolls as people write them in a post: `[[2d6+1]]`, `[[Stealth+2: past the guard]]`."""

import re
from dataclasses import dataclass

from rulesets.core.documents import Key

MOST_ROLLS = 10

# Code is matched only to be passed over. So are `\[[escaped]]` and a link such as `[[1]](…)`.
_BRACKETS = re.compile(r"```.*?```|`[^`\n]*`|(?<!\\)\[\[(?P<roll>[^\[\]\n]*)\]\](?!\()", re.DOTALL)


@dataclass(frozen=True)
class Wish:
    """A roll as it was typed or picked, and not yet understood."""

    what: str
    reason: str = ""
    modifier: int = 0
    character: Key | None = None  # whose it is, if not the speaker's
    field: str = "text"  # where a refusal belongs


def mark(place: int) -> str:
    """A circled number, which stands in the text for the roll in that place."""
    return chr(ord("①") + place - 1) if place <= MOST_ROLLS else ""


def lift_rolls(text: str) -> tuple[str, list[Wish]]:
    """The text with a mark for each roll, and the rolls. A text that is nothing but rolls becomes empty.

    The brackets are not kept: they would show a veiled NPC's numbers, and an edit could make them lie.
    """
    wishes: list[Wish] = []

    def lift(match: re.Match[str]) -> str:
        if match["roll"] is None:
            return match[0]
        what, _colon, reason = match["roll"].partition(":")
        wishes.append(Wish(what.strip(), reason.strip()))
        return mark(len(wishes))

    marked = _BRACKETS.sub(lift, text)
    only_marks = "".join(marked.split()) == "".join(map(mark, range(1, len(wishes) + 1)))
    return "" if only_marks else marked, wishes
