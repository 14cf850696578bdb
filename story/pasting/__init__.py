"""Text from a forum or a word processor, as Markdown."""

from story.pasting.forum_code import from_bbcode, is_bbcode
from story.pasting.rich_text import from_html

__all__ = ["from_bbcode", "from_clipboard"]


def from_clipboard(text: str, html: str) -> str:
    """A clipboard holds the same thing twice. What has no formatting to keep comes back as it was."""
    if is_bbcode(text):
        return from_bbcode(text)
    return from_html(html) or text
