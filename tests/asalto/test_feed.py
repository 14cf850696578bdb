from datetime import timedelta
from threading import Event

import pytest
from django.utils import timezone, translation

from campaign.access import visible_entries
from campaign.actions.deleting import delete_character, delete_scene
from campaign.actions.guards import lock_campaign
from campaign.actions.purging import purge
from campaign.chronicle.reading import passages
from campaign.chronicle.writing import KINDS, record
from campaign.models import Exposure
from combat.actions.undoing import undo_round
from story.actions.pages import edit_page, pin_page
from story.actions.posting import edit_post
from story.actions.scenes import edit_scene
from tests.support.listing import ids, pks, queries, walk
from tests.support.racing import collide, race
from tests.support.rest import refused


class Follower:
    def __init__(self, table, who):
        self.api, self.url = table.api(who), f"/api/v1/campaigns/{table.campaign.pk}/chronicle/"
        self.page = self.api.get(self.url, {"newest_first": True, "limit": 1}).json()

    def poll(self, **query):
        self.page = self.api.get(self.url, {"cursor": self.page["cursor"], **query}).json()
        return self.page["results"]

    def all(self, **query):
        return walk(self.api, self.url, **query)


def in_order(reader):
    return pks(*visible_entries(reader).order_by("number"))


@pytest.fixture
def scene(table):
    return table.scene(table.hero, table.archer)


@pytest.mark.parametrize("step", [timedelta(0), timedelta(days=-1)], ids=["one instant", "backward"])
def test_the_order_is_that_of_the_commits_whatever_the_dates(table, scene, step):
    now, feed = timezone.now(), Follower(table, table.gm)
    for entry in table.campaign.entries.all():
        table.campaign.entries.filter(pk=entry.pk).update(created=now + entry.number * step)
    assert ids(feed.all(limit=3)) == in_order(table.gm)
    assert ids(feed.all(limit=3, newest_first=True)) == in_order(table.gm)[::-1]


@pytest.mark.parametrize("fate", ["hidden", "purged scene", "purged character"])
def test_a_cursor_keeps_its_place_once_its_entry_is_gone(table, scene, fate):
    doomed, extra = table.scene(table.hero), table.twin(table.hero, "Extra", by=table.player)
    table.write(table.gm, scene, "Before")
    if fate == "purged character":
        table.set_sheet(extra, {"name": "Renamed"})
    else:
        table.write(table.gm, doomed, "Doomed")
    feed = Follower(table, table.player)
    after = table.write(table.gm, scene, "After")
    delete_scene(table.gm, doomed)
    delete_character(table.gm, extra)
    if fate != "hidden":
        for rows in (table.campaign.scenes, table.campaign.characters):
            rows.exclude(deleted=None).update(deleted=timezone.now() - timedelta(days=40))
        purge(table.campaign.pk)
        assert not table.campaign.entries.filter(pk=feed.page["results"][0]["id"]).exists()
    table.campaign.entries.update(created=timezone.now() - timedelta(days=400))
    assert [(one["kind"], one["post"]) for one in feed.poll()] == [
        ("post.written", str(after.pk)),
        ("character.deleted", None),
    ]
    assert feed.poll() == []


@pytest.mark.slow
@pytest.mark.both_databases
@pytest.mark.race
def test_a_reader_who_polls_while_others_write_gets_each_event_once(transactional_db, table, scene):
    feed, known = Follower(table, table.player), len(in_order(table.player))
    done = {who: Event() for who in (table.gm, table.player, table.second)}

    def writer(who):
        def write():
            try:
                for number in range(10):
                    hearers = [table.archer] if number % 3 == 0 else None
                    table.write(who, scene, f"Post {number}", whisper_to=hearers)
            finally:
                done[who].set()

        return write

    def read():
        got = []
        while True:
            finished = all(one.is_set() for one in done.values())
            got += feed.poll(limit=2)
            if finished and not feed.page["next"]:
                return got

    got, _written = race(read, lambda: collide(*map(writer, done)))
    assert len(got) == 22  # without the two others' whispers
    assert ids(got) == in_order(table.player)[known:]


def test_secrets_change_nothing_in_a_players_feed(table, scene):
    feed = Follower(table, table.player)
    before = feed.api.get(feed.url)
    table.write(table.gm, scene, "Psst", whisper_to=[table.archer])
    table.write(table.gm, table.scene(table.archer), "Elsewhere")
    table.set_sheet(table.lurker, {"name": "Other"})
    pin_page(table.gm, title="Plot", text="", gm_only=True)
    assert feed.api.get(feed.url, headers={"If-None-Match": before["ETag"]}).status_code == 304
    assert table.api(table.outsider).get(feed.url).status_code == 404


def test_an_edit_names_its_post_or_its_page(table, scene):
    post, page = table.write(table.player, scene, "Hi", table.hero), pin_page(table.gm, title="Map", text="")
    feed = Follower(table, table.second)
    edit_post(table.player, post, version=1, text="Hello")
    edit_page(table.gm, page, version=1, title="Map", text="North", gm_only=False)
    of_post, of_page = feed.poll()
    assert [of_post[name] for name in ("post", "scene", "character")] == pks(post, scene, table.hero)
    assert (of_page["kind"], of_page["page"]) == ("page.edited", str(page.pk))
    edit_page(table.gm, page, version=2, title="Map", text="North", gm_only=True)
    assert feed.poll() == []
    assert str(page.pk) not in feed.api.get(feed.url, {"newest_first": True}).text


@pytest.mark.parametrize("table", ["nsd20", "valle"], indirect=True)
def test_a_fights_events_name_it_and_an_undo_marks_what_it_took_back(table):
    feed = Follower(table, table.player)
    table.declare(table.player, table.hero)
    table.resolve()
    events = feed.poll(kind="fights")
    assert {one["encounter"] for one in events} == {str(table.encounter.pk)}
    [resolved] = [one for one in events if one["kind"] == "round.resolved"]
    assert (resolved["round"], resolved["round_id"]) == (1, str(table.encounter.rounds.get(number=1).pk))
    undo_round(table.gm, table.encounter, 1)
    assert "round.undone" in [one["kind"] for one in feed.poll()]
    assert ids(feed.all(undone=True)) == [resolved["id"]]


def test_what_comes_into_sight_is_told_and_can_be_fetched(table):
    scene = table.scene(table.archer)
    old = table.write(table.gm, scene, "Before you came")
    pin_page(table.gm, title="The cursor is past that post", text="")
    feed = Follower(table, table.player)
    assert not {*pks(scene, table.lurker)} & {
        *feed.page["sight"]["scenes"],
        *feed.page["sight"]["characters"],
    }
    edit_scene(table.gm, scene, version=1, title="Crypt", cast=[table.archer.pk, table.hero.pk])
    table.set_sheet(table.lurker, {"exposure": Exposure.VEILED})
    _edited, joined, shown = feed.poll()
    assert (joined["kind"], joined["scene"]) == ("scene.joined", str(scene.pk))
    assert (shown["kind"], shown["character"]) == ("character.shown", str(table.lurker.pk))
    assert str(table.lurker.pk) in feed.page["sight"]["characters"]
    assert str(old.pk) in [one["post"] for one in feed.all(scene=scene.pk)]
    assert str(scene.pk) in feed.page["sight"]["scenes"]
    delete_scene(table.gm, scene)
    feed.poll()
    assert str(scene.pk) not in feed.page["sight"]["scenes"]


@pytest.mark.slow
def test_every_kind_is_worded_in_each_language_and_more_events_cost_no_more_queries(table, scene):
    feed, post = Follower(table, table.gm), table.write(table.gm, scene, "Hi")
    table.resolve()
    few = queries(feed.api, feed.url, limit=200)
    feed.poll()
    data = dict.fromkeys(
        ("fight", "name", "names", "title", "member", "gear", "other", "reason", "text"), "X"
    )
    data |= {"round": 1, "last": 2, "amount": 3, "seconds": 60, "date": "2027-01-01", "post": post.key}
    campaign = lock_campaign(table.campaign.pk)
    for kind in KINDS.values():
        record(campaign, kind, by=table.gm, character=table.hero, scene=scene, **data)
    start = feed.page["cursor"]
    english = feed.all(cursor=start)
    assert [one["kind"] for one in english] == list(KINDS)
    spanish = feed.api.get(
        feed.url, {"cursor": start, "limit": 200}, headers={"Accept-Language": "es"}
    ).json()
    assert all(a["text"] != b["text"] for a, b in zip(english, spanish["results"], strict=True))
    with translation.override("en"):
        assert passages(table.gm, [campaign.entries.first()])[0].text == english[-1]["text"]
    assert queries(feed.api, feed.url, limit=200) == few


def test_the_feed_has_the_pages_filters_and_names_a_wrong_one(table, scene):
    rolled = table.write(table.player, scene, "[[1d6]]", table.hero, awaits=[None])
    feed, today = Follower(table, table.player), timezone.localdate(timezone=table.player.zone)
    assert [one["post"] for one in feed.all(kind="rolls", character=table.hero.pk, since=today)] == pks(
        rolled
    )
    kinds = ["post.awaits_gm", "post.written"]
    assert [len(feed.all(kind=kinds, scene=scene.pk, steps=steps)) for steps in (True, False)] == [2, 1]
    assert feed.all(day=9000) == feed.all(until="1999-01-01") == []
    for query, field in [
        ({"kind": "gossip"}, "kind"),
        ({"since": "0001-01-01"}, "since"),
        ({"until": "9999-12-31"}, "until"),
        ({"since": "2020-01-02", "until": "2020-01-01"}, "until"),
        ({"cursor": "f" * 46}, "cursor"),
    ]:
        assert refused(feed.api.get(feed.url, query))[::2] == (400, field)
    assert feed.api.get(feed.url, {"character": table.lurker.pk}).status_code == 404
