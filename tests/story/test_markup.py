from uuid import UUID

import pytest

from campaign.models import Campaign
from story.markup import plain, render
from story.pasting import from_bbcode, from_clipboard

CAMPAIGN = Campaign(pk=UUID(int=7))


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("*a* **b** ~~c~~\nd", "<em>a</em> <strong>b</strong> <s>c</s><br>\nd"),
        ("—Hola\n-Adiós", "<p>—Hola<br>\n-Adiós</p>"),
        ("- Hola", '<ul class="dashed">'),
        ("    Sangría", "<p>Sangría</p>"),
        ("Fin\n---", "<p>Fin</p>\n<hr>"),
        ("# Uno", "<h2>Uno</h2>"),
        ("a|b\n-|-:\n1|2", '<td class="right">2</td>'),
        ("a|b\n-|-\n1|2", '<div class="scrolls" tabindex="0"><table>'),
        ("<b onclick=x>", "&lt;b onclick=x&gt;"),
        ("[a](javascript:alert(1))", "<p>[a](javascript:alert(1))</p>"),
        (
            "[a](https://example.org)",
            '<a href="https://example.org" rel="nofollow noopener noreferrer">a</a>',
        ),
        ("Mira https://example.org/a_b_(c).", 'Mira <a href="https://example.org/a_b_(c)" rel='),
        ("dijo.Es ftp://example.org `https://example.org`", "<p>dijo.Es ftp://example.org <code>https://"),
        ("![a](https://example.org/a.png)", '<p><a href="https://example.org/a.png"'),
        ('![a"b](picture:0a)', f'<img src="/campaigns/{CAMPAIGN.pk}/pictures/0a/" alt="a&quot;b"'),
        ("[[1d6*2]](/x) [[1d4*2]]\n\n[1d4*2]: /x", "<p>[[1d6*2]](/x) [[1d4*2]]</p>\n<p>[1d4*2]: /x</p>"),
        ("> [!spoiler] Who\n> He did", "<summary>Who</summary><p>He did</p>\n</details>"),
    ],
)
def test_markdown_is_set_as_a_story(text, html):
    assert html in render(text, CAMPAIGN)


def test_plain_text_has_the_words_alone():
    assert plain("# A *b*\n\n> [c](/d) ![e](picture:0a)\n> 1 < 2") == "A b\nc e\n1 < 2"


@pytest.mark.parametrize("piece", ["[", "![", "> ", "*a ", "* ", "[b]", "[quote]", "[list][*]", "<div>"])
def test_endless_nesting_overflows_nothing(piece):
    text = f"Start\n\n{piece * 400}x[/b]"
    assert "Start" in render(text, CAMPAIGN)
    assert "Start" in from_bbcode(text)
    assert from_clipboard("Start", f"<b>{text}").startswith(("Start", "**Start"))


@pytest.mark.parametrize(
    ("code", "markdown"),
    [
        ("[B]a [i]b[/I] [/b]c [u]d[/u] [s]e[/s]", "**a *b*** c *d* ~~e~~"),
        ("[b]one\n\ntwo", "**one**\n\n**two**"),
        ("[b]Name:[/b]Ana", "**Name**:Ana"),
        ("[quote=D'Artagnan]a[quote]b[/quote][/quote]c", "> **D'Artagnan:**\n> a\n>\n> > b\n\nc"),
        ('[quote="Ana" post_id=3]a[/quote]', "> **Ana:**\n> a"),
        ("[url=https://example.org/a_(b)]c[/url]", "[c](https://example.org/a_%28b%29)"),
        ("[url=javascript:x]c[/url]", "c"),
        ("[img]https://example.org/a.png[/img]", "![](https://example.org/a.png)"),
        ("[list=1]\n[*]a\n[list][*]b[/list]\n[*]c\n[/list]", "1. a\n\n   * b\n2. c"),
        ("[color=#f00][size=150]a & <b>[/size][/color]", "a & <b>"),
        ("[spoiler=Who]He[/spoiler]", "> [!spoiler] Who\n> He"),
        ("[code][b]a[/b][/code]", "```\n[b]a[/b]\n```"),
        ("[table][tr][td]a[/td][/tr][tr][td]b[/td][/tr][/table]", "| a |\n| --- |\n| b |"),
        ("[b]a[/b] [[1d20+3]] x[i] *b* [c](/d)", "**a** [[1d20+3]] x[i] *b* [c](/d)"),
        ("[[color=red][1d6][/color]]", r"\[\[1d6\]\]"),
    ],
)
def test_bbcode_becomes_markdown_once(code, markdown):
    assert from_bbcode(code) == markdown
    assert from_bbcode(markdown) == markdown


@pytest.mark.parametrize("text", ["x[i] [sic]  ", "[s]he", "[a] one\n[b] two", "`[b]a[/b]`", "[b](/c) **d**"])
def test_innocent_text_is_left_alone(text):
    assert from_clipboard(text, "") == from_clipboard(text, f"<div><span>{text}</span></div>") == text


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ('<p><strong>a </strong><span style="color:red">b\nc</span><br><em>d</em></p>', "**a** b c\n*d*"),
        (
            '<b style="font-weight:normal"><p><span style="font-weight:700">a</span>'
            '<span style="font-weight:700">b</span> <span style="font-style:italic">c</span></p></b>',
            "**ab** *c*",
        ),
        (
            "<style>p{}</style><p style='mso-list:l0'><![if !supportLists]><span style='mso-list:Ignore'>·"
            "&nbsp;</span><![endif]>a<o:p></o:p></p><p>b</p>",
            "* a\n\nb",
        ),
        ("<blockquote><cite>Ana</cite>a</blockquote><ol><li>b</li></ol>", "> **Ana**\n> a\n\n1. b"),
        (
            '<div class="spoiler"><div class="spoiler-title">Who</div><div>He</div></div>',
            "> [!spoiler] Who\n> He",
        ),
        ("<table><tr><td>a|b</td></tr><tr><td>c</td></tr></table>", "| a\\|b |\n| --- |\n| c |"),
        ('<a href="https://example.org">a</a> <a href="javascript:x">b</a>', "[a](https://example.org) b"),
        ('<b>a</b> <img class="smilies" src="https://example.org/s.gif" alt=":)">', "**a** :)"),
        ("<i>a</i> https://example.org/b_c d_e", r"*a* https://example.org/b_c d\_e"),
        ("<i>a</i> [[1d6]] 2*3", r"*a* \[\[1d6\]\] 2\*3"),
    ],
)
def test_rich_text_becomes_markdown(html, markdown):
    assert from_clipboard("plain", html) == markdown
