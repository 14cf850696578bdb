"""A post in BBCode, with only the tags that are common to forums."""

from collections.abc import Iterator

from combat.forum.post import Item, Post, Section

# Each forum has its own escape, or none. Full-width brackets read alike, and no parser takes them for a tag.
BRACKETS = str.maketrans("[]", "［］")


def as_bbcode(post: Post) -> str:
    blocks = [
        f"[b][u]{_line(post.title)}[/u][/b]",
        post.notice and f"[i]{_line(post.notice)}[/i]",
        _prose(post.narration),
        *("\n".join(_section(section)) for section in post.sections),
        f"[url={post.url}]{_line(post.link_text)}[/url]",
    ]
    return "\n\n".join(filter(None, blocks))


def _section(section: Section) -> Iterator[str]:
    if section.heading:
        yield f"[b]{_line(section.heading)}[/b]"
    if section.prose:
        yield f"[quote]{_prose(section.prose)}[/quote]"
    if section.items:
        yield from ("[list]", *map(_item, section.items), "[/list]")
    yield from (f"[i]{_line(note)}[/i]" for note in section.notes)


def _item(item: Item) -> str:
    text = f"[b]{_line(item.text)}[/b]" if item.strong else _line(item.text)
    details = "\n".join(map(_line, item.details))
    return f"[*]{text}[quote]{details}[/quote]" if details else f"[*]{text}"


def _prose(text: str) -> str:
    return "\n".join(map(_line, text.splitlines()))


def _line(text: str) -> str:
    return " ".join(text.split()).translate(BRACKETS)
