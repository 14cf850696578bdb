"""BBCode. Whatever stands around its tags is left as it is, so it can be mixed with Markdown."""

import re
from collections.abc import Callable, Mapping
from textwrap import indent

import bbcode

from story.markup import ROLL
from story.pasting import marks

Options = Mapping[str, str]
_BRACKET, _ITEM, _CELL = "\ufde0", "\ufde1", "\ufde2"  # noncharacters, so that no text has them
_parser = bbcode.Parser(
    newline="\n", install_defaults=False, replace_links=False, replace_cosmetic=False, max_tag_depth=12
)
_parser.REPLACE_ESCAPE = ()


def _tag(names: str, write: Callable[[str, Options], str], **traits: bool) -> None:
    for name in names.split():
        _parser.add_formatter(
            name,
            lambda name, text, options, *_: write(
                (text or "").replace("\r", "\n"), {"": options.get(name, ""), **options}
            ),
            **traits,
        )


def _quote(text: str, options: Options) -> str:
    who = re.split("[;,]", options[""] or options.get("author") or options.get("name") or "")[0]
    return marks.quotation(f"**{who.strip()}:**\n{text.strip()}" if who.strip() else text)


def _list(text: str, options: Options) -> str:
    items = [item.strip() for item in text.split(_ITEM) if item.strip()]
    bullets = [f"{number}. " if options[""] else "* " for number in range(1, len(items) + 1)]
    lines = (one + indent(item, " " * len(one)).lstrip() for one, item in zip(bullets, items, strict=True))
    return marks.block("\n".join(lines))


def _code(text: str, options: Options) -> str:
    return marks.block("```\n{}\n```".format(text.strip("\n").replace("[", _BRACKET)))


def _table(text: str, options: Options) -> str:
    rows = [[" ".join(cell.split()) for cell in row.split(_CELL)[1:]] for row in text.split(_ITEM)]
    if not (rows := [row for row in rows if row]):
        return text
    width = min(max(map(len, rows)), 50)
    rows[:1] = [rows[0] + [""] * (width - len(rows[0])), ["---"] * max(width, len(rows[0]))]
    return marks.block("\n".join(f"| {' | '.join(row)} |" for row in rows))


_tag("b", lambda text, _: marks.emphasize(text, marks.BOLD))
_tag("i u", lambda text, _: marks.emphasize(text, marks.ITALIC))
_tag("s strike", lambda text, _: marks.emphasize(text, marks.STRUCK))
_tag("color colour size font center left right justify align indent sub sup", lambda text, _: text)
_tag("url", lambda text, options: marks.link(text, options[""] or text))
_tag("img", lambda text, _: marks.link("", text, image=True) or text, render_embedded=False)
_tag("quote", _quote)
_tag("spoiler", lambda text, options: marks.spoiler(options[""], text))
_tag("code", _code, render_embedded=False)
_tag("list ul", _list)
_tag("ol", lambda text, _: _list(text, {"": "1"}))
_tag("*", lambda *_: _ITEM, standalone=True)
_tag("li tr", lambda text, _: _ITEM + text)
_tag("td th", lambda text, _: _CELL + text.replace("|", r"\|"))
_tag("table", _table)
_tag("hr", lambda *_: marks.block("---"), standalone=True)

_NAMES = "|".join(map(re.escape, _parser.recognized_tags))
_TAG = re.compile(
    rf"\[(?P<closes>/?)(?P<name>{_NAMES})(?P<options>(?:=| \w+=)[^\[\]\n]{{0,2000}})?\]"
    r"(?!\((?:http|picture:))|\[",
    re.IGNORECASE,
)
_VERBATIM = re.compile(rf"```.*?(?:```|\Z)|`[^`\n]+`|\\\[|{ROLL.pattern}", re.DOTALL)
# Unclosed, a tag counts only if it could hardly be anything else: not `list[i]`, `[s]he` or `[b] second`.
_SURELY = re.compile(
    rf"\[/(?:{_NAMES})\]|\[(?:quote|url|color|size|spoiler|list)="
    r"|\[(?:quote|img|spoiler)\]\S|^\[[biu]\][\w¡¿—]",
    re.IGNORECASE | re.MULTILINE,
)


def is_bbcode(text: str) -> bool:
    return bool(_SURELY.search(_only_tags(text)))


def from_bbcode(text: str) -> str:
    if not is_bbcode(text):
        return text
    written = _parser.format(_only_tags(text)).replace(_ITEM, "* ").replace(_CELL, " ")
    # What was a bracket may now stand beside another.
    written = re.sub(f"{_BRACKET}(?=\\[)", "&#91;", written)
    typed = set(ROLL.findall(text))
    written = marks.finish(written).replace(_BRACKET, "[")
    return ROLL.sub(lambda roll: roll[0] if roll[0] in typed else rf"\[\[{roll[0][2:-2]}\]\]", written)


def _only_tags(text: str) -> str:
    """Hides from the parser every bracket that is Markdown's or the writer's own."""
    text = _VERBATIM.sub(lambda found: found[0].replace("[", _BRACKET), text)
    closed = {tag["name"].lower() for tag in _TAG.finditer(text) if tag["closes"]}

    def sift(tag: re.Match[str]) -> str:
        name, options = (tag["name"] or "").lower(), tag["options"] or ""
        subscript = name.isalpha() and len(name) == 1 and text[tag.start() - 1 : tag.start()].isalnum()
        if not name or (subscript and name not in closed):
            return _BRACKET + tag[0][1:]
        if options.startswith("=") and options[1:2] not in "\"'" and '"' not in options:
            return f'[{name}="{options[1:]}"]'  # or the apostrophe of D'Artagnan would open a string
        return tag[0]

    return _TAG.sub(sift, text)
