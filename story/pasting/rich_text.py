"""The HTML that a browser or a word processor puts on the clipboard."""

import re
from textwrap import indent
from typing import Any

import nh3
from bs4 import BeautifulSoup, Tag
from markdownify import ATX, MarkdownConverter

from story.pasting import marks

MOST_TAGS = 8000
DEEPEST = 80

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_FORMATTING = {"b", "i", "s", "a", "img", "blockquote", "li", "table", "details", "code", "hr", *_HEADINGS}
_SYNONYMS = {"strong": "b", "em": "i", "u": "i", "del": "s", "strike": "s", "center": "div", "dd": "div"}
_STYLES = {
    "b": re.compile(r"(?<![\w-])font-weight:\s*(?:bold|[6-9]00)"),
    "i": re.compile(r"(?<![\w-])font-style:\s*italic"),
    "s": re.compile(r"line-through"),
}
_NOT_BOLD = re.compile(r"(?<![\w-])font-weight:\s*(?:normal|[1-4]00)")
# An address is matched only to be passed over: a backslash in it would break its link.
_MARKUP = re.compile(r"(?P<address>https?://[\w./?=&%#+-]+)|[\\*_`\[\]|]|~(?=~)|<(?=\w+:)|^[#>]")
_cleaner = nh3.Cleaner(
    tags={*nh3.ALLOWED_TAGS, "font", "section", "tfoot"},
    clean_content_tags={"script", "style", "title", "xml", "button", "select", "svg", "noscript"},
    attributes={"*": {"style", "class"}, "a": {"href"}, "img": {"src", "alt"}},
)


def from_html(html: str) -> str:
    """Empty if it has no formatting that Markdown keeps, or is too tangled to be a text."""
    if html.count("<") > MOST_TAGS:
        return ""
    soup = BeautifulSoup(_cleaner.clean(html), "html.parser")
    if _too_deep(soup):
        return ""
    for tag in soup.find_all(True):
        _say_what_it_means(soup, tag)
    if not soup.find(list(_FORMATTING)):
        return ""
    converter = _Converter(heading_style=ATX, table_infer_header=True, wrap=True, wrap_width=None)
    return marks.finish(converter.convert_soup(soup).replace("\xa0", " "))


def _too_deep(soup: BeautifulSoup) -> bool:
    level: list[Tag] = [soup]
    for _ in range(DEEPEST):
        level = [child for tag in level for child in tag.children if isinstance(child, Tag)]
    return bool(level)


def _say_what_it_means(soup: BeautifulSoup, tag: Tag) -> None:
    """Forums and word processors say with classes and styles what HTML has tags for."""
    style, classes = str(tag.get("style", "")).lower(), " ".join(tag.get_attribute_list("class")).lower()
    tag.name = _SYNONYMS.get(tag.name, tag.name)
    if tag.name == "b" and _NOT_BOLD.search(style):  # Google Docs wraps everything in one
        tag.name = "span"
    elif tag.name == "ol":  # markdownify would count the earlier items again for each one
        for place, item in enumerate(tag.find_all("li", recursive=False), 1):
            item["bullet"] = f"{place}. "
    if "mso-list:ignore" in style:  # Word's bullet, typed out
        number = re.match(r"\d+", tag.get_text().strip())
        tag.name, tag.string = "bullet", f"{number[0]}. " if number else "* "
    elif "mso-list:" in style and tag.name == "p":
        tag.name = "li"
    elif "spoiler" in classes and tag.name in ("div", "span"):
        if not tag.find_parent("details"):
            tag.name = "details"
        elif re.search("title|head|toggle", classes):
            tag.name = "summary"
    elif tag.name == "div" and re.search(r"(?:^|[ _-])(?:quote|cita)(?: |$)", classes):
        tag.name = "div" if tag.find("blockquote") else "blockquote"
    elif tag.name == "img" and re.search("smil|emoji|emoticon", classes):
        tag.name, tag.string = "span", str(tag.get("alt", ""))
    if tag.name in ("span", "font", "p", "div"):
        for name, pattern in _STYLES.items():
            if pattern.search(style) and not tag.find_parent(list(_HEADINGS)):
                inner = soup.new_tag(name)
                inner.extend(list(tag.contents))
                tag.append(inner)


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: Any) -> str:
        if "bullet" in parent_tags:
            return text
        return _MARKUP.sub(lambda found: found["address"] or f"\\{found[0]}", text)

    def convert_b(self, el: Tag, text: str, parent_tags: Any) -> str:
        kind = {"b": marks.BOLD, "i": marks.ITALIC, "s": marks.STRUCK}[el.name]
        return text if "_noformat" in parent_tags else marks.emphasize(text, kind)

    convert_i = convert_s = convert_b

    def convert_a(self, el: Tag, text: str, parent_tags: Any) -> str:
        bare = "_noformat" in parent_tags or not text.strip()
        return text if bare else marks.link(text, str(el.get("href", "")))

    def convert_img(self, el: Tag, text: str, parent_tags: Any) -> str:
        return marks.link(self.escape(str(el.get("alt", "")), ()), str(el.get("src", "")), image=True)

    def convert_blockquote(self, el: Tag, text: str, parent_tags: Any) -> str:
        return f" {text} " if "_inline" in parent_tags else marks.quotation(text)

    def convert_cite(self, el: Tag, text: str, parent_tags: Any) -> str:
        return f"{marks.emphasize(text, marks.BOLD)}\n" if "blockquote" in parent_tags else text

    def convert_details(self, el: Tag, text: str, parent_tags: Any) -> str:
        title = el.find("summary")
        return marks.spoiler(self.escape(title.get_text(), ()) if title else "", text)

    def convert_summary(self, el: Tag, text: str, parent_tags: Any) -> str:
        return "" if "details" in parent_tags else text

    def convert_li(self, el: Tag, text: str, parent_tags: Any) -> str:
        if el.find("bullet"):
            last = not (following := el.find_next_sibling()) or following.name != "li"
            return f"\n{' '.join(text.split())}\n" + "\n" * last
        bullet = str(el.get("bullet", "* "))
        return f"{bullet}{indent(text.strip(), ' ' * len(bullet)).lstrip()}\n" if text.strip() else ""
