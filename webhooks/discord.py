"""An event as a message in a Discord channel."""

import re
from typing import Any

from rest_framework.utils.urls import replace_query_param

from combat.forum.markdown import escaped
from webhooks.events import News

LIMIT = 2000
LONGEST_HEADING = 500
LONGEST_PROSE = 700  # so that a long narration leaves room for the log
MORE = "…"
SUPPRESS_EMBEDS = 1 << 2
SHORTCODE = re.compile(r"(?<!\\):(?=[\w\\+-]+:)")  # as in :skull:


def address(url: str) -> str:
    """Without `wait`, Discord answers 204 even for a message that it then drops."""
    return replace_query_param(url, "wait", "true")


def message(news: News) -> dict[str, Any]:
    return {"content": _content(news), "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}


def length(text: str) -> int:
    """In UTF-16 units, the stricter of the two ways to count: most emoji are two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _content(news: News) -> str:
    """The heading and the link always fit. The log loses whole lines, from its end."""
    head = [f"**{_fitted(news.sentence, LONGEST_HEADING)}**"]
    if news.post and news.awaited:  # a call for a check, whose sentence names nobody
        head.append(f"⏳ {_fitted(news.awaited, LONGEST_HEADING // 2)}")
    if news.deadline:
        head.append(f"⏳ <t:{news.deadline.timestamp():.0f}:F>")  # each reader sees it in their own zone
    if prose := _fitted(news.post.text if news.post else news.narration, LONGEST_PROSE):
        head.append(f"> {prose}")
    link = f"<{news.url}>"
    lines = [f"- {_text(line)}" for line in news.lines]
    if length(whole := "\n".join([*head, *lines, link])) <= LIMIT:
        return whole
    room = LIMIT - length("\n".join([*head, MORE, link]))
    for line in lines:
        if (room := room - length(line) - 1) < 0:
            break
        head.append(line)
    return "\n".join([*head, MORE, link])


def _text(text: str) -> str:
    return SHORTCODE.sub(r"\\:", escaped(text))


def _fitted(text: str, room: int) -> str:
    """On one line. It is cut before it is escaped, so that no mark is parted from its backslash."""
    text = " ".join(text.split())
    fitted, kept = _text(text), min(len(text), room)
    while (excess := length(fitted) - room) > 0:
        kept -= (excess + 1) // 2 if kept < room else 1
        fitted = _text(text[:kept]) + MORE
    return fitted
