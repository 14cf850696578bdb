import html
import re

import bbcode
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from combat.actions.undoing import undo_round
from combat.forum.bbcode import as_bbcode
from combat.forum.markdown import as_markdown
from combat.forum.post import Item, Post, Section
from rulesets.core.events import load_events

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
BBCODE = bbcode.Parser(replace_links=False)
BBCODE.REPLACE_COSMETIC = ()  # its own dashes for "---" are typography, and no markup
PIECES = [
    "[b]",
    "[/quote]",
    "[url]",
    "[*]",
    '[a="',
    "[x](y)",
    "<b>",
    "1.",
    "2)",
    "---",
    "===",
    "&amp;",
    "~~",
    "    ",
]
PIECES += [*"*_#<>|`\\!-+=:[] \na", "\r\n", "\n\n", "```", "http://a.example"]
typed = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join).map(str.strip).filter(bool)


def post(text):
    section = Section(text, text, [Item(text, details=(text,)), Item(text, strong=True)])
    return Post(text, "", text, [section], "link", "https://asalto.example/")


def parsed(markup):
    """Its tags, apart from paragraphs and line breaks, and its text without spaces."""
    tags = [tag for tag in re.findall(r"<(/?\w+)", markup) if tag not in ("p", "/p", "br")]
    return tags, "".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


@pytest.mark.slow
@given(typed)
@example("1. a\n> b\n# c\n- d\n\n    e\nf | g\n:- | -:\nh\n===")
@settings(deadline=None, max_examples=200)
def test_whatever_is_typed_stays_text_in_both_markups(text):
    plain = "".join(text.split()) * 7 + "link"
    tags, _ = parsed(MARKDOWN.render(as_markdown(post("a"))))
    assert parsed(MARKDOWN.render(as_markdown(post(text)))) == (tags, plain)
    tags, _ = parsed(BBCODE.format(as_bbcode(post("a"))))
    assert parsed(BBCODE.format(as_bbcode(post(text)))) == (tags, plain.replace("[", "［").replace("]", "］"))


def test_markdown_keeps_a_writers_lines_and_paragraphs():
    assert "<blockquote>\n<p>a<br />\nb</p>\n<p>c</p>" in MARKDOWN.render(
        as_markdown(post("a\r\nb\r\n\r\nc"))
    )


def ask(table, who, number=1, **choices):
    return table.api(who).get(f"/api/v1/encounters/{table.encounter.pk}/rounds/{number}/copy/", choices)


@pytest.mark.parametrize("table", ["nsd20", "edad_de_piedra", "valle"], indirect=True)
def test_the_gm_gets_the_players_copy_unless_they_ask_for_secrets(table):
    table.resolve()
    public = ask(table, table.gm, arithmetic=True).json()
    assert public == ask(table, table.player, arithmetic=True).json()
    assert public != ask(table, table.gm, arithmetic=True, secrets=True).json()
    assert len(ask(table, table.gm).json()["bbcode"]) < len(public["bbcode"])

    url = f"{table.encounter.last_resolved().get_absolute_url()}copy/?arithmetic=true"
    for shown in (table.read(table.gm, url), table.read(table.player, f"{url}&secrets=true")):
        texts = re.findall(r"readonly>(.*?)</textarea>", shown, re.DOTALL)
        assert list(map(html.unescape, texts)) == [public["bbcode"], public["markdown"]]


def test_a_copy_tells_the_round_and_nothing_of_a_hidden_npc(table):
    table.rig()
    table.set_sheet(table.foe, max_res=7919)
    table.attack(table.player, table.hero, table.foe, prose="For the *ford*!")
    table.declare(table.gm, table.lurker, {"do": "total_defense"}, prose="LURKING")
    table.resolve()
    round_ = table.encounter.last_resolved()
    round_.narration = "Rain falls."
    round_.save()
    actors = [event.actor for event in load_events(round_.events)]
    round_.corrections.create(event=actors.index(table.hero.key), note="It was uphill.")
    round_.corrections.create(event=actors.index(table.lurker.key), note="SECRET NOTE")
    after = f"{table.hero.name}: {table.res(table.hero)}/500 RES"
    table.set_condition(table.hero, res=3)

    public, full = ask(table, table.gm).json(), ask(table, table.gm, secrets=True).json()
    for shown in (MARKDOWN.render(public["markdown"]), BBCODE.format(public["bbcode"])):
        link = f'href="http://testserver{round_.get_absolute_url()}"'
        for told in ("Round 1", "Rain falls.", "For the *ford*!", "It was uphill.", after, link):
            assert told in shown
    for secret in (table.lurker.name, "LURKING", "SECRET NOTE", "/7919 RES"):
        assert all(secret in full[markup] and secret not in public[markup] for markup in public)


def test_only_a_played_round_is_copied_and_an_undone_one_says_so(table):
    url = f"{table.battle().round.get_absolute_url()}copy/"
    assert table.browser(table.gm).get(url).status_code == ask(table, table.gm).status_code == 404
    table.resolve()
    assert ask(table, table.outsider).status_code == ask(table, table.gm, 10**30).status_code == 404
    assert ask(table, table.player, secrets=True).status_code == 403
    assert ask(table, table.player, arithmetic="maybe").json()["field"] == "arithmetic"
    undo_round(table.gm, table.encounter, 1)
    assert "[i]The GM undid this round" in table.read(table.player, url)
