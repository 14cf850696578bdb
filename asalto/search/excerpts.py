"""A line or two of a longer text."""

from functools import lru_cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from asalto.search.terms import Terms
from campaign.folding import fold
from story import markup
from story.models import Post

LENGTH = 200
LEAD = 60  # of those, before the first match
OPENING = 140

Pieces = list[tuple[str, bool]]  # each with whether it is a match

_fold_letter = lru_cache(maxsize=4096)(fold)


def speaker_of(post: Post) -> str:
    return post.speaker or (_("The narrator") if post.in_character else post.by.name if post.by else "")


def plain(markdown: str) -> str:
    """Its words, without its marks or its links' addresses."""
    return " ".join(markup.plain(markdown).split())


def opening(markdown: str) -> str:
    return Truncator(plain(markdown[: OPENING * 10])).chars(OPENING)


def marked(text: str, terms: Terms) -> Pieces:
    """The whole text."""
    return _pieces(text, _matches(text, terms), 0, len(text))


def excerpt(text: str, terms: Terms) -> Pieces:
    """From a little before its first match, cut between words where it can be."""
    text = " ".join(text.split())
    matches = _matches(text, terms)
    first, past_first = matches[0] if matches else (0, 0)
    start = 0 if first <= LEAD else text.find(" ", first - LEAD, first) + 1 or first - LEAD
    end = start + LENGTH
    if end < len(text) and (space := text.rfind(" ", max(past_first, end - LEAD), end)) > 0:
        end = space
    before, after = [("…", False)] * (start > 0), [("…", False)] * (end < len(text))
    return before + _pieces(text, matches, start, end) + after


def as_html(pieces: Pieces) -> SafeString:
    parts = ((format_html("<mark>{}</mark>", text) if match else text,) for text, match in pieces)
    return format_html_join("", "{}", parts)


def _matches(text: str, terms: Terms) -> list[tuple[int, int]]:
    """Where they stand in the text as it is spelled: a letter may fold to several, and an accent to none."""
    letters = [_fold_letter(one) for one in text]
    origin = [place for place, folded in enumerate(letters) for _letter in folded] + [len(text)]
    matches: list[tuple[int, int]] = []
    for first, past in terms.spans("".join(letters)):
        start, end = origin[first], max(origin[past], origin[past - 1] + 1)
        if matches and start <= matches[-1][1]:
            start, earlier_end = matches.pop()
            end = max(end, earlier_end)
        matches.append((start, end))
    return matches


def _pieces(text: str, matches: list[tuple[int, int]], start: int, end: int) -> Pieces:
    pieces = []
    for first, past in matches:
        if first >= end:
            break
        pieces += [(text[start:first], False), (text[first : min(past, end)], True)]
        start = past
    return [one for one in (*pieces, (text[start:end], False)) if one[0]]
