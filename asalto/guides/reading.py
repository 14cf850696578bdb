"""A guide's Markdown, as a title, a table of contents and HTML."""

import re
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.text import slugify
from markdown_it import MarkdownIt
from markdown_it.token import Token

# The wheel carries the texts inside the package; a checkout has them with the other docs.
_packaged = Path(__file__).with_name("texts")
FOLDER = _packaged if _packaged.is_dir() else Path(__file__).parents[2] / "docs/guides"
FILE_NAME = re.compile(r"^(\w+)\.\w+\.md")

_markdown = MarkdownIt("js-default")  # unlike a post's, it joins wrapped lines
_markdown.add_render_rule("table_open", lambda *_args: '<div class="scrolls" tabindex="0"><table>')
_markdown.add_render_rule("table_close", lambda *_args: "</table></div>")


class Section(NamedTuple):
    anchor: str
    title: str


class Guide(NamedTuple):
    title: str
    opening: SafeString
    sections: list[Section]
    body: SafeString


def read_guide(name: str, language: str) -> Guide:
    return read_page(FOLDER / f"{name}.{language}.md", _address_of_guide)


def read_page(file: Path, address_of: Callable[[str], str | None]) -> Guide:
    """A text links to files, so that it works in the repository too. `address_of` finds each one's page."""
    _open, title, _close, *tokens = _markdown.parse(file.read_text(encoding="utf-8"))
    _link_to_pages(tokens, address_of)
    sections = _anchor_sections(tokens)
    first = next((at for at, token in enumerate(tokens) if token.tag == "h2"), len(tokens))
    return Guide(title.content, _html(tokens[:first]), sections, _html(tokens[first:]))


def _address_of_guide(link: str) -> str:
    return FILE_NAME.sub(lambda file: reverse(f"{file[1]}_guide"), link)


def _link_to_pages(tokens: list[Token], address_of: Callable[[str], str | None]) -> None:
    """A link to what the site does not serve leaves only its words."""
    ends = [one for token in tokens for one in token.children or () if one.tag == "a"]
    for start, end in zip(ends[::2], ends[1::2], strict=True):
        if address := address_of(str(start.attrs["href"])):
            start.attrSet("href", address)
        else:
            start.hidden = end.hidden = True


def _anchor_sections(tokens: list[Token]) -> list[Section]:
    sections = []
    for token, words in pairwise(tokens):
        if token.type == "heading_open":
            anchor = slugify(words.content, allow_unicode=True)
            token.attrSet("id", anchor)
            if token.tag == "h2":
                sections.append(Section(anchor, words.content))
    return sections


def _html(tokens: list[Token]) -> SafeString:
    return SafeString(_markdown.renderer.render(tokens, _markdown.options, {}))
