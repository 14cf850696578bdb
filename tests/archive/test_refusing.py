from io import BytesIO

import pytest
from django.apps import apps

from accounts.refusals import Invalid
from asalto.archive.container import MB, Limits
from asalto.archive.importing import import_campaign
from tests.support.archives import (
    imported,
    live_in,
    packed,
    parts_of,
    png,
    rows_in,
    whole,
    with_rows,
)

BAD_CELLS = [
    ("campaign.campaign", "system", "chess", "“chess”, which is not installed"),
    ("campaign.campaign", "time_zone", "Mars/Olympus", "Mars/Olympus"),
    ("campaign.campaign", "name", "x" * 101, "name: it is longer than 100"),
    ("campaign.campaign", "name", "a\0b", "campaign.campaign.jsonl:1"),
    ("campaign.campaign", "revision", 1, "campaign.entry"),
    ("campaign.campaign", "calendar", {"version": 1, "kind": "own"}, "campaign.campaign"),
    ("campaign.campaign", "weather", "rain", "newer version of Asalto .campaign.campaign.weather"),
    ("campaign.member", "role", "king", "role: Value 'king'"),
    ("campaign.member", "role", "player", "no GM"),
    ("campaign.character", "owner", 99, "owner: it names something that is not in the file"),
    ("campaign.character", "level", 1000, "level"),
    ("campaign.character", "money", "NaN", "money"),
    ("campaign.character", "sheet", {"version": 1, "max_res": -1}, "sheet: “max_res”"),
    ("campaign.character", "sheet", {"version": 99}, "newer version"),
    ("campaign.picture", "key", "../../x", "key"),
    ("campaign.entry", "kind", "comet.seen", "comet.seen"),
    ("campaign.entry", "kind", "fight.began", "'fight' is missing"),
    ("campaign.entry", "number", 2, "must be unique"),
    ("combat.encounter", "deadline_hours", 0, "0 is not from 1 to 720"),
    ("combat.round", "events", None, "damaged"),
    ("combat.round", "opening", {"version": 1, "events": [{"kind": "joins"}]}, "“actor” is required"),
    ("combat.order", "actions", {"version": 1, "actions": [{"do": "fly"}]}, "“do” must be one of"),
    ("story.post", "created", "9998-12-31T23:59:59-23:59", "9999 is not from 1970 to 9998"),
    ("story.post", "created", "0001-01-01T00:00:00+05:00", "created"),
]


@pytest.fixture
def parts(table):
    return parts_of(whole(live_in(table).campaign))


@pytest.fixture
def traces(uploads):
    return lambda: ([model._base_manager.count() for model in apps.get_models()], set(uploads.rglob("*")))


@pytest.mark.slow
@pytest.mark.both_databases
def test_a_bad_value_refuses_the_whole_file_and_is_named(parts, traces, subtests):
    before = traces()
    for name, column, value, cause in BAD_CELLS:
        first, *rest = rows_in(parts, name)
        with subtests.test(f"{name} {column}"), pytest.raises(Invalid, match=cause):
            imported(packed(with_rows(parts, name, [{**first, column: value}, *rest])))
    assert traces() == before


def test_a_bad_container_is_refused_with_its_cause(parts, traces, subtests):
    before, good, posts = traces(), packed(parts), "tables/story.post.jsonl"
    files = [
        (b"", "not a campaign"),
        (b"name,res\nAna,3\n", "not a campaign"),
        (packed(parts, format="other"), "not a campaign"),
        (packed(parts, version=2), "newer version"),
        (packed({**parts, "tables/story.song.jsonl": b"{}\n"}), "newer version.*story.song"),
        (good[: len(good) // 2], "cut short"),
        (good[:200] + b"\xff" * 8 + good[208:], "damaged"),
        (packed({**parts, posts: b""}, reseal=False), "checksum"),
        (packed({name: part for name, part in parts.items() if name != posts}, reseal=False), "do not agree"),
        (packed({**parts, "../outside": b"x"}), "do not agree"),
        (packed({**parts, posts: b"[" * 100_000}), "story.post.jsonl:1"),
        (packed({**parts, posts: b"\n" * 500_001}), "number of rows"),
        (packed({**parts, "pictures/0": b"<svg onload='alert(1)'/>"}), "not a whole"),
        (packed({**parts, "pictures/0": png((300, 300))[:90]}), "not a whole"),
        (packed({**parts, "pictures/0": png((7000, 7000), "1")}), "40 Mpx"),
    ]
    for content, cause in files:
        with subtests.test(cause), pytest.raises(Invalid, match=cause):
            imported(content)
    for content, cause in [
        (bytes(2 * MB), "its size"),
        (packed({**parts, posts: bytes(2 * MB)}), "unpacked"),
    ]:
        with pytest.raises(Invalid, match=cause):
            import_campaign(BytesIO(content), None, Limits(megabytes=1))
    assert traces() == before


def test_an_older_file_gets_defaults_for_the_tables_and_columns_that_it_lacks(parts):
    fights = rows_in(parts, "combat.encounter")
    del fights[0]["pauses_for_dying"], parts["tables/story.cue.jsonl"]
    campaign = imported(packed(with_rows(parts, "combat.encounter", fights))).campaign
    assert campaign.encounters.get().pauses_for_dying
    assert rows_in(parts_of(whole(campaign)), "story.cue") == []


def test_a_moment_keeps_its_instant_whatever_its_offset(parts):
    first, *rest = rows_in(parts, "story.post")
    posts = [{**first, "created": "2001-01-02T00:00:00+23:00"}, *rest]
    campaign = imported(packed(with_rows(parts, "story.post", posts))).campaign
    assert rows_in(parts_of(whole(campaign)), "story.post")[0]["created"] == "2001-01-01T01:00:00+00:00"
