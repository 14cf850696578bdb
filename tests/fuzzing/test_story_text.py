from html.parser import HTMLParser
from uuid import UUID

import pytest

from campaign.models import Campaign
from story.brackets import lift_rolls
from story.markup import plain, render
from story.pasting import from_clipboard
from tests.fuzzing.running import fuzz
from tests.fuzzing.spoiling import NUMBERS, WORDS

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::bs4.MarkupResemblesLocatorWarning")]
WRAPPERS = [
    *(
        "**{}**",
        "> {}",
        "> [!spoiler] {}\n> {}",
        "\n- {}\n",
        "\n{}. {}",
        "[{}]({})",
        "![{}](picture:{})",
        "`{}`",
    ),
    *(
        "[[{}: {}]]",
        "\n|{}|\n|:-|\n|{}|\n",
        "\n# {}\n",
        "\n```{}\n{}",
        "https://example.org/{}",
        "&#{};",
        "{}{}",
    ),
    *(f"[{tag}]{{}}[/{tag}]" for tag in ("b", "code", "list", "table", "tr", "td", "img", "url", "*")),
    *(f"[{tag}={{}}]{{}}[/{tag}]" for tag in ("quote", "url", "list", "spoiler", "size", "color")),
    *(f"<{tag}>{{}}</{tag}>" for tag in ("b", "p", "li", "pre", "table", "tr", "h1", "script", "details")),
    *('<ol start="{}"><li>{}</ol>', '<table><tr><td colspan="{}">{}</table>', '<a href="{}">{}</a>', "<![{}"),
    *(
        '<span style="font-weight:{}">{}</span>',
        '<img src="{}" onerror="{}">',
        "<h{}>{}",
        "[{}](javascript:{})",
    ),
]


def text(chance, depth=0):
    if depth > 3 or chance.random() < 0.15 * depth:
        return str(chance.choice([*NUMBERS, *WORDS, "http://[", "Hola"]))[:300]
    shape = chance.choice(WRAPPERS)
    inner = [text(chance, depth + 1) for _ in range(2)]
    if chance.random() < 0.03:
        return shape.partition("{}")[0] * 500 + inner[0]
    return shape.format(*inner)


class Harmless(HTMLParser):
    def handle_starttag(self, tag, attrs):
        assert tag not in ("script", "style")
        for name, value in attrs:
            assert not name.startswith("on")
            assert name not in ("href", "src") or not value.lower().startswith("javascript:")


def text_works(content):
    typed = content.decode(errors="replace")
    for markdown in (typed, from_clipboard(typed, ""), from_clipboard("", typed)):
        marked, _wishes = lift_rolls(markdown)
        Harmless().feed(render(marked, Campaign(pk=UUID(int=1))))
        plain(marked)
    return True


def test_whatever_is_typed_or_pasted_renders_as_harmless_html():
    fuzz("story", lambda chance: text(chance).encode(), text_works, inputs=50)
