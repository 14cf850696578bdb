"""Finds text for people that was never marked for translation, in templates and in the pages' scripts."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path

from django.template.base import Lexer, TokenType
from pygments.lexers.javascript import JavascriptLexer
from pygments.token import Comment, String

SAME_EVERYWHERE = {"API", "Asalto", "CSV", "HTTP", "OpenAPI", "SHA", "UTC", "XLSX", "kg"}
PROGRAMS = {"combat/recipe.txt"}  # templates that hold no prose
SPOKEN = {"alt", "aria-description", "aria-label", "aria-valuetext", "label", "placeholder", "title"}
VERBATIM = {"code", "pre", "script", "style"}
BLOCKS = {"blocktrans", "blocktranslate", "comment"}
CLASS_BLOCKS = {"block width"}  # they fill a class attribute of the template that they extend

QUOTED = r"""(?:"[^"]*"|'[^']*')"""
MARKED = re.compile(rf"(?:^trans(?:late)? |_\(|\bcontext |\b(?:date|time|stringformat):){QUOTED}")
SHOWN_BY_A_TAG = re.compile(rf"\|(?:default|default_if_none|pluralize):({QUOTED})")
SENTENCE = re.compile(r"[A-ZÁÉÍÓÚ¿¡][^\W\d_]*[a-záéíóúñ](?:[,:]? [^\W\d_]|[.…!?]+$)")
CAPITALIZED = re.compile(r"[A-ZÁÉÍÓÚ¿¡][a-záéíóúñ]+\b")
SHOWN_BY_A_SCRIPT = re.compile(
    r"""(?:\b(?:textContent|innerText|innerHTML|title|placeholder|alt|ariaLabel)\s*(?:\+?=|:)
        |\b(?:alert|confirm|prompt|say|append|prepend|setCustomValidity|createTextNode|Option)\(\[?
        |setAttribute\(\s*["'](?:aria-label|title|alt|placeholder)["'],
    )\s*(?:[^;(){}]*(?:\?|\|\||\+|\s:)\s*)?$""",
    re.VERBOSE,
)

Found = tuple[int, str]  # a line's number, and the text


def has_words(text: str) -> bool:
    return bool(set(re.findall(r"[^\W\d_]{2,}", text)) - SAME_EVERYWHERE)


class _Page(HTMLParser):
    """What is left of a template without its tags. `lang` and `translate="no"` exempt an element."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[Found] = []
        self.exempt = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        is_button = tag == "input" and given.get("type") in {"submit", "button", "reset"}
        for name, value in given.items():
            spoken = name in SPOKEN or (is_button and name == "value")
            if spoken or (name.startswith("data-") and CAPITALIZED.match(value)):
                self._note(value)
        if tag in VERBATIM or given.get("translate") == "no" or ("lang" in given and tag != "html"):
            self.exempt = self.exempt or tag

    def handle_endtag(self, tag: str) -> None:
        if tag == self.exempt:
            self.exempt = ""

    def handle_data(self, data: str) -> None:
        self._note(data)

    def _note(self, text: str) -> None:
        if not self.exempt and has_words(text):
            blank_lines = text[: len(text) - len(text.lstrip())].count("\n")
            self.found.append((self.getpos()[0] + blank_lines, " ".join(text.split())))


def in_template(source: str) -> list[Found]:
    found, left, inside = [], "", ""
    for token in Lexer(source).tokenize():
        name = token.contents.partition(" ")[0] if token.token_type is TokenType.BLOCK else ""
        if token.token_type is TokenType.TEXT:
            left += "\n" * token.contents.count("\n") if inside else token.contents
            continue
        left += " "
        if inside:
            inside = "" if name == f"end{inside}" else inside
        elif token.token_type is not TokenType.COMMENT:
            inside = name if name in BLOCKS or token.contents in CLASS_BLOCKS else ""
            found += [(token.lineno or 0, text) for text in _in_tag(token.contents)]
    page = _Page()
    page.feed(left)
    page.close()
    return sorted(found + page.found)


def _in_tag(contents: str) -> Iterator[str]:
    """Most of a tag's strings name a route, a file or a class. Those start with no capital."""
    contents = MARKED.sub("", contents)
    shown = SHOWN_BY_A_TAG.findall(contents)
    for quoted in re.findall(QUOTED, contents):
        if has_words(text := quoted[1:-1]) and (quoted in shown or CAPITALIZED.match(text)):
            yield text


def in_script(source: str) -> list[Found]:
    """A sentence anywhere, and any word that is put straight on the page."""
    found, code, text, blanks = [], "", "", 0
    for at, kind, piece in JavascriptLexer().get_tokens_unprocessed(source + "\n"):
        if kind is String.Interpol:
            blanks += 1 if piece == "${" else -1
            continue
        if blanks or kind in (String.Double, String.Single, String.Backtick):
            text += " " if blanks else piece
            continue
        words = re.sub(r"<[^>]*>", " ", text).strip("\"'` ")
        if has_words(words) and (SENTENCE.match(words) or SHOWN_BY_A_SCRIPT.search(code[-200:])):
            found.append((source.count("\n", 0, at) + 1, words))
        code += (f"{text[0]}{words}{text[0]}" if text else "") + ("" if kind in Comment else piece)
        text = ""
    return found


def unmarked(root: Path) -> Iterator[str]:
    folder = root / "templates"
    templates = [one for one in folder.rglob("*.*") if one.relative_to(folder).as_posix() not in PROGRAMS]
    for paths, read in ((templates, in_template), (list(root.glob("*/static/**/*.js")), in_script)):
        for path in sorted(paths):
            for line, text in read(path.read_text(encoding="utf-8")):
                yield f'{path.relative_to(root)}:{line}: not marked for translation: "{text}"'
