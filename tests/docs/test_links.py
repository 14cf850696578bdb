"""Every relative link, picture and anchor in the README and the docs leads somewhere."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, SoupStrainer
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").rglob("*.md"))]
HEADINGS = [f"h{level}" for level in range(1, 7)]


@cache
def parsed(page):
    html = MarkdownIt().enable("table").render(page.read_text(encoding="utf-8"))
    return BeautifulSoup(html, "html.parser", parse_only=SoupStrainer(["a", "img", *HEADINGS]))


def anchors(page):
    """As GitHub makes them."""
    headings = parsed(page).find_all(HEADINGS)
    return {re.sub(r"[^\w\- ]", "", one.text.lower()).replace(" ", "-") for one in headings}


def targets(page):
    for tag in parsed(page).select("a[href], img[src]"):
        link = urlsplit(tag.get("href") or tag["src"])
        if not link.scheme:
            yield (page.parent / unquote(link.path)).resolve() if link.path else page, unquote(link.fragment)


def broken(page):
    return [
        f"{page.name} -> {file}#{anchor}"
        for file, anchor in targets(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]


def test_every_link_leads_to_a_file_and_every_anchor_to_a_heading():
    assert [link for page in PAGES for link in broken(page)] == []


def test_a_missing_file_picture_or_heading_is_caught(tmp_path):
    page = tmp_path / "page.md"
    sound = "[a](#a-b-c) [b](page.md#a-b-c) `[c](code.md)`"
    page.write_text(f'# A `b`, c\n{sound} [1](#d) [2](gone.md) <img src="gone.png">')
    assert len(broken(page)) == 3


def test_every_page_can_be_reached_from_the_readme():
    reached = [README]
    for page in reached:
        reached += {file for file, _anchor in targets(page) if file in PAGES} - set(reached)
    assert set(reached) == set(PAGES)
