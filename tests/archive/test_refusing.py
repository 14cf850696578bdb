import random
from copy import deepcopy
from io import BytesIO

import pytest
from django.apps import apps

from accounts.refusals import Invalid
from asalto.archive.container import MB, Limits
from asalto.archive.importing import import_campaign
from asalto.archive.tables import TABLES
from tests.support.archives import (
    imported,
    live_in,
    newcomer,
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
    ("story.post", "created", "0001-01-01T00:00:00+05:00", "created"),
]
ODD_VALUES = [None, True, -1, 0, 2, 10**30, 0.5, "", "<b>%(x)s{y}", "0" * 16, [], [[]], {}, {"version": 1}]


@pytest.fixture
def parts(table):
    return parts_of(whole(live_in(table).campaign))


@pytest.fixture
def traces(uploads):
    return lambda: ([model._base_manager.count() for model in apps.get_models()], set(uploads.rglob("*")))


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


def mutated(parts, chance):
    name = chance.choice([table.name for table in TABLES] + ["combat.round"] * 6 + ["campaign.entry"] * 3)
    rows = rows_in(parts, name)
    holder, key = rows, chance.randrange(len(rows))
    while holder is rows or (isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.8):
        holder = holder[key]
        key = chance.choice(sorted(holder) if isinstance(holder, dict) else range(len(holder)))
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = deepcopy(chance.choice(ODD_VALUES))
    return packed(with_rows(parts, name, rows))


@pytest.mark.slow
def test_a_mutated_file_is_refused_whole_or_makes_a_campaign_that_works(table, parts, traces):
    chance, user, refused = random.Random(7), newcomer(), []
    browser = table.browser(user)
    for _attempt in range(20):
        before = traces()
        try:
            campaign = imported(mutated(parts, chance), user).campaign
        except Invalid:
            refused.append(traces() == before)
            continue
        pages = [f"{campaign.get_absolute_url()}{page}" for page in ("", "chronicle/", "infirmary/")]
        pages += [one.get_absolute_url() for one in (*campaign.encounters.all(), *campaign.scenes.all())]
        assert {browser.get(page).status_code for page in pages} <= {200, 302}
    assert refused
    assert all(refused)
