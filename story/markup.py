"""Markdown, as safe HTML or as bare words."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any
from uuid import UUID

import nh3
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from campaign.models import Campaign

PICTURE = re.compile(r"picture:([0-9A-Za-z_-]{1,16})")
ROLL = re.compile(r"\[\[[^\[\]\n]{1,200}\]\]")
SPOILER = "[!spoiler]"

_LINK = re.compile(r"https?://|mailto:|/(?![/\\])|#", re.IGNORECASE)
_TAGS = {
    *("p", "br", "hr", "em", "strong", "s", "a", "img", "code", "pre", "blockquote", "details", "summary"),
    *("ul", "ol", "li", "h2", "h3", "h4", "h5", "h6", "div", "table", "thead", "tbody", "tr", "th", "td"),
}
_cleaner = nh3.Cleaner(
    tags=_TAGS,
    attributes={
        "a": {"href", "title"},
        "img": {"src", "alt", "loading"},
        "ol": {"start"},
        "div": {"tabindex"},
    },
    allowed_classes={
        "div": {"scrolls"},
        "ul": {"dashed"},
        "th": {"center", "right"},
        "td": {"center", "right"},
    },
    url_schemes={"http", "https", "mailto"},
    link_rel="nofollow noopener noreferrer",
)


def render(text: str, campaign: Campaign) -> SafeString:
    """It makes no query: whoever asks for a picture is checked then."""
    return mark_safe(_html(text, campaign.pk, get_language()))


def plain(text: str) -> str:
    """The words alone, a paragraph to a line."""
    return "\n".join(
        _words(token.children or []) if token.type == "inline" else token.content.rstrip("\n")
        for token in _markdown.parse(text)
        if token.content
    )


@lru_cache(maxsize=256)  # an open scene is fetched again by every reader on every change
def _html(text: str, campaign_id: UUID, language: str) -> str:
    return _cleaner.clean(_markdown.render(text, {"campaign": campaign_id}))


def _words(tokens: Sequence[Token]) -> str:
    def pieces() -> Iterator[str]:
        for token in tokens:
            if token.type == "image":
                yield _words(token.children or [])
            else:
                yield "\n" if token.type.endswith("break") else token.content

    return "".join(pieces())


def _roll(state: StateInline, silent: bool) -> bool:
    """Nothing in `[[2d6*2]]` is markup."""
    if not (roll := ROLL.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += roll[0]
    state.pos = roll.end()
    return True


def _fold_spoilers(state: StateCore) -> None:
    """A quotation that opens with `[!spoiler] Title` is folded under that title."""
    tokens: list[Token] = []
    quotes: list[Token] = []
    for at, token in enumerate(state.tokens):
        tokens.append(token)
        if token.type == "blockquote_close":
            token.tag = quotes.pop().tag
        elif token.type == "blockquote_open":
            quotes.append(token)
            if state.tokens[at + 1].type != "paragraph_open":
                continue
            first = state.tokens[at + 2]
            if first.content.lower().startswith(SPOILER):
                title, _break, first.content = first.content[len(SPOILER) :].partition("\n")
                token.tag = "details"
                summary = Token("inline", "", 0, content=title.strip() or _("Spoiler"), children=[])
                tokens += [
                    Token("summary_open", "summary", 1),
                    summary,
                    Token("summary_close", "summary", -1),
                ]
    state.tokens = tokens


def _fit_the_page(state: StateCore) -> None:
    for token in state.tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(int(token.tag[1]) + 1, 6)}"
        elif token.type == "bullet_list_open" and token.markup == "-":
            token.attrSet("class", "dashed")  # "- Hola" is as often dialogue as a list
        elif alignment := token.attrs.pop("style", None):
            token.attrSet("class", str(alignment).removeprefix("text-align:"))


def _image(renderer: RendererHTML, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    """One on another site is only linked to, as showing it would tell that site who reads."""
    source, alt = str(tokens[at].attrs["src"]), _words(tokens[at].children or [])
    if ours := PICTURE.fullmatch(source):
        url = reverse("picture", args=[env["campaign"], ours[1]])
        return format_html('<img src="{}" alt="{}" loading="lazy">', url, alt)
    words = alt or _("Picture")
    return (
        escape(words) if tokens[at].meta.get("linked") else format_html('<a href="{}">{}</a>', source, words)
    )


def _mark_linked_images(state: StateCore) -> None:
    for block in state.tokens:
        links = 0
        for token in block.children or ():
            links += token.nesting if token.tag == "a" else 0
            if links and token.type == "image":
                token.meta["linked"] = True


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_LINK.match(url) or PICTURE.fullmatch(url))


_markdown = _Markdown("js-default", {"breaks": True, "linkify": True, "maxNesting": 20})
# In a story, an indented line is a paragraph, dashes under a line are a rule, and `[Ana]: hola` is speech.
_markdown.disable(["code", "lheading", "reference"])
# Only an address with its `://` is a link: guessing would make one of "dijo.Es".
_markdown.core.ruler.disable("linkify")
_markdown.inline.ruler.before("link", "roll", _roll)
_markdown.core.ruler.after("block", "spoilers", _fold_spoilers)
_markdown.core.ruler.push("fit", _fit_the_page)
_markdown.core.ruler.push("linked_images", _mark_linked_images)
_markdown.add_render_rule("image", _image)
_markdown.add_render_rule("table_open", lambda *_args: '<div class="scrolls" tabindex="0"><table>')
_markdown.add_render_rule("table_close", lambda *_args: "</table></div>")
