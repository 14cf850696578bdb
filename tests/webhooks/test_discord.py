import re
from uuid import uuid4

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.support.webhooks import hook_up, say, sweep
from webhooks.discord import message
from webhooks.events import News

LINK = "https://asalto.example.org/x/"


def content(sentence="Round 1", **rest):
    return message(News(uuid4(), sentence, LINK, **rest))["content"]


def test_a_channel_hears_of_a_resolved_round_and_of_who_is_awaited(realtime, table, receiver):
    table.rig()
    table.set_tempo(deadline_hours=24)
    hook_up(table, receiver, format="discord", url=f"{receiver.url}?thread_id=7&wait=false")
    say(table, "Not for the channel")
    table.resolve()
    sweep()
    assert {call.path for call in receiver.calls} == {"/hook/a-channels-key?thread_id=7&wait=true"}
    assert [call.json["allowed_mentions"] for call in receiver.calls] == [{"parse": []}] * 2
    resolved, awaited = (call.json["content"] for call in receiver.calls)
    assert re.match(r"\*\*Round 1 .* was resolved\.\*\*\n- ", resolved)
    assert resolved.endswith(f"{table.encounter.last_resolved().get_absolute_url()}>")
    assert table.hero.name in awaited
    assert f"<t:{table.battle().round.deadline.timestamp():.0f}:F>" in awaited


def test_what_people_typed_stays_text():
    typed = "@everyone <@&1> ||a|| **b** `c` [d](https://e.test) :skull_bones:\n# f"
    shown = r"\@everyone \<\@\&1\> \|\|a\|\| \*\*b\*\* \`c\` \[d\](https\://e.test) \:skull\_bones: \# f"
    assert content(typed, narration=typed, lines=[typed]) == f"**{shown}**\n> {shown}\n- {shown}\n<{LINK}>"


def test_a_long_log_loses_whole_lines_from_its_end():
    lines = [f"Blow number {number} lands." for number in range(200)]
    _heading, *kept, more, _link = (text := content(lines=lines)).splitlines()
    assert (kept, more) == ([f"- {line}" for line in lines[: len(kept)]], "…")
    assert 1970 < len(text) <= 2000


texts = st.builds(str.__mul__, st.text("a *\\🐃\n:", max_size=5), st.integers(0, 900))


@pytest.mark.slow
@settings(max_examples=30, deadline=None, derandomize=True)
@given(texts, texts, st.lists(texts, max_size=4))
@example("🐃" * 3000, "\\" * 3000, ["🐃" * 100] * 40)
def test_a_message_always_fits_with_its_link_and_no_broken_escape(sentence, narration, lines):
    text = content(sentence, narration=narration, lines=lines)
    assert len(text.encode("utf-16-le")) // 2 <= 2000
    assert text.endswith(f"\n<{LINK}>")
    bare = re.sub(r"\\[\\*:]", "", text)
    assert (bare.count("*"), bare.count("\\")) == (4, 0)
