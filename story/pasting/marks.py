"""The Markdown that both converters write."""

import re
from urllib.parse import quote

from story.markup import SPOILER

# Emphasis is written as noncharacters first, and `finish` settles it once its neighbors are known.
BOLD, ITALIC, STRUCK = "\ufdd0\ufdd1", "\ufdd2\ufdd3", "\ufdd4\ufdd5"
_SIGNS = {BOLD: "**", ITALIC: "*", STRUCK: "~~"}
_OPENS, _CLOSES = ("".join(marks) for marks in zip(*_SIGNS, strict=True))
_PUNCTUATION = '[.,:;¡!¿?…«»“”"—–-]{1,8}'
_BLOCK_START = re.compile(rf"(?:\s|>|[-*+] |\d{{1,9}}\. |#{{1,6}} |{re.escape(SPOILER)})*")


def emphasize(text: str, marks: str) -> str:
    """A line at a time, since Markdown's emphasis cannot cross blocks or begin with a space."""
    lines, fenced = [], False
    for line in text.replace(marks[0], "").replace(marks[1], "").split("\n"):
        start = _BLOCK_START.match(line)
        assert start
        words = line[start.end() :].rstrip()
        fenced ^= words.startswith("```")
        if words and not fenced and not words.startswith(("```", "|", "---")):
            line = f"{start[0]}{marks[0]}{words}{marks[1]}{line[start.end() + len(words) :]}"
        lines.append(line)
    return "\n".join(lines)


def block(text: str) -> str:
    return f"\n\n{text}\n\n"


def quotation(text: str) -> str:
    return block("\n".join(f"> {line}".rstrip() for line in _tidy(text).split("\n")))


def spoiler(title: str, text: str) -> str:
    return quotation(f"{SPOILER} {' '.join(title.split())}\n{text.strip()}")


def link(words: str, address: str, *, image: bool = False) -> str:
    address = address.strip()
    address = f"https://{address}" if address.startswith("www.") else address
    if not address.lower().startswith(("http://", "https://", "mailto:")):
        return words
    address = quote(address, safe="%/:?#@!$&'*+,;=~")
    before, after = " " * words.startswith(" "), " " * words.endswith(" ")
    return f"{before}{'!' * image}[{' '.join(words.split())}]({address}){after}"


def finish(text: str) -> str:
    for marks in [*_SIGNS] * 2:
        text = text.replace(marks[::-1], "")  # closed, only to be opened again
    # Markdown does not read `**Name:**text` as bold, but does `**Name**:text`.
    text = re.sub(rf"({_PUNCTUATION})([{_CLOSES}]{{1,3}})(?=\w)", r"\2\1", text)
    text = re.sub(rf"(?<=\w)([{_OPENS}]{{1,3}})({_PUNCTUATION})", r"\2\1", text)
    for marks, sign in _SIGNS.items():
        text = text.replace(marks, "").replace(marks[0], sign).replace(marks[1], sign)
    # Two brackets that merely met must not roll dice.
    return _tidy(re.sub(r"\\?\[(?=\[)", "&#91;", text))


def _tidy(text: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in text.split("\n"))).strip()
