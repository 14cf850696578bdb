"""A guide's Markdown, as a title, a table of contents and HTML."""

import re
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


class Section(NamedTuple):
    anchor: str
    title: str


class Guide(NamedTuple):
    title: str
    opening: SafeString
    sections: list[Section]
    body: SafeString


def read_guide(name: str, language: str) -> Guide:
    text = (FOLDER / f"{name}.{language}.md").read_text(encoding="utf-8")
    _open, title, _close, *tokens = _markdown.parse(text)
    _link_to_pages(tokens)
    sections = _anchor_sections(tokens)
    first = next(at for at, token in enumerate(tokens) if token.tag == "h2")
    return Guide(title.content, _html(tokens[:first]), sections, _html(tokens[first:]))


def _link_to_pages(tokens: list[Token]) -> None:
    """A guide links to the other's file, so that the link works in the repository too."""
    for link in (one for token in tokens for one in token.children or () if one.type == "link_open"):
        link.attrSet("href", FILE_NAME.sub(lambda file: reverse(f"{file[1]}_guide"), str(link.attrs["href"])))


def _anchor_sections(tokens: list[Token]) -> list[Section]:
    sections = []
    for token, words in pairwise(tokens):
        if token.type == "heading_open" and token.tag == "h2":
            sections.append(Section(slugify(words.content, allow_unicode=True), words.content))
            token.attrSet("id", sections[-1].anchor)
    return sections


def _html(tokens: list[Token]) -> SafeString:
    return SafeString(_markdown.renderer.render(tokens, _markdown.options, {}))
