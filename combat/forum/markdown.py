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
        f"## {escaped(post.title)}",
        post.notice and f"*{escaped(post.notice)}*",
        _prose(post.narration),
        *(block for section in post.sections for block in _section(section)),
        f"[{escaped(post.link_text)}]({post.url})",
    ]
    return "\n\n".join(filter(None, blocks))


def _section(section: Section) -> Iterator[str]:
    # Without the rule, what happens in nobody's turn would run on in the last fighter's list.
    yield f"### {escaped(section.heading)}" if section.heading else "---"
    yield "\n".join(f"> {line}" for line in _prose(section.prose).splitlines())
    yield "\n".join(map(_item, section.items))
    yield from (f"*{escaped(note)}*" for note in section.notes)


def _item(item: Item) -> str:
    text = f"**{escaped(item.text)}**" if item.strong else escaped(item.text)
    return "\n".join((f"- {text}", *(f"  - {escaped(detail)}" for detail in item.details)))


def _prose(text: str) -> str:
    """Two spaces keep a line break that the writer made."""
    lines = "\n".join(map(escaped, text.splitlines()))
    return re.sub(r"(?<=.)\n(?=.)", "  \n", lines)


def escaped(text: str) -> str:
    """On one line, with nothing in it that is markup."""
    return OPENING.sub(r"\1\\", INLINE.sub(r"\\\g<0>", " ".join(text.split())))
