"""A post in CommonMark."""

import re
from collections.abc import Iterator

from combat.forum.post import Item, Post, Section

# What is markup anywhere in a line, in CommonMark or its usual extensions, with bare addresses and mentions.
INLINE = re.compile(r"[\\`*_\[\]<>#|~&$^@]|=(?==)|:(?=//)|(?<=www)\.", re.IGNORECASE)
# What opens a list, a rule, a table or a heading's underline. The backslash goes after a list's number.
OPENING = re.compile(r"^(\d+(?=[.)])|(?=[-+=:]))")


def as_markdown(post: Post) -> str:
    blocks = [
        f"## {_line(post.title)}",
        post.notice and f"*{_line(post.notice)}*",
        _prose(post.narration),
        *(block for section in post.sections for block in _section(section)),
        f"[{_line(post.link_text)}]({post.url})",
    ]
    return "\n\n".join(filter(None, blocks))


def _section(section: Section) -> Iterator[str]:
    # Without the rule, what happens in nobody's turn would run on in the last fighter's list.
    yield f"### {_line(section.heading)}" if section.heading else "---"
    yield "\n".join(f"> {line}" for line in _prose(section.prose).splitlines())
    yield "\n".join(map(_item, section.items))
    yield from (f"*{_line(note)}*" for note in section.notes)


def _item(item: Item) -> str:
    text = f"**{_line(item.text)}**" if item.strong else _line(item.text)
    return "\n".join((f"- {text}", *(f"  - {_line(detail)}" for detail in item.details)))


def _prose(text: str) -> str:
    """Two spaces keep a line break that the writer made."""
    lines = "\n".join(map(_line, text.splitlines()))
    return re.sub(r"(?<=.)\n(?=.)", "  \n", lines)


def _line(text: str) -> str:
    return OPENING.sub(r"\1\\", INLINE.sub(r"\\\g<0>", " ".join(text.split())))
