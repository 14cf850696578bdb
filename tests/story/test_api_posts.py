from datetime import timedelta

import pytest

from campaign.models import Exposure
from story.models import Post
from tests.support.listing import ids, pks, queries, walk
from tests.support.rest import refused

SYSTEMS = ["nsd20", "valle", "edad_de_piedra"]


@pytest.fixture
def scene(table):
    return table.scene(table.hero, table.archer, public=True)


@pytest.fixture
def url(scene):
    return f"/api/v1/scenes/{scene.pk}/posts/"


def test_each_voice_is_for_those_who_may_use_it(table, scene, url):
    gm, player = table.api(table.gm), table.api(table.player)

    def voice(api, **body):
        post = api.post(url, {"text": "Hello", **body}).json()
        return post["voice"], post["speaker"]

    assert voice(gm) == ("narrator", "")
    assert voice(gm, name="A crow") == ("name", "A crow")
    assert voice(player) == ("aside", "")
    assert voice(player, character=table.hero.pk) == ("character", table.hero.name)
    assert ids(player.get(f"/api/v1/scenes/{scene.pk}/voices/").json()["characters"]) == pks(table.hero)
    assert gm.get(f"/api/v1/scenes/{scene.pk}/voices/").json()["names"] == ["A crow"]
    for body, expected in [
        ({"character": table.archer.pk}, (400, "not_your_voice", "character")),
        ({"voice": "narrator"}, (403, "gm_only", None)),
        ({"secret": True}, (403, "gm_only", None)),
        ({"voice": "character"}, (400, "invalid", "character")),
        ({"voice": "aside", "name": "X"}, (400, "invalid", "name")),
        ({"name": "X", "portrait": "none"}, (400, "no_picture", "portrait")),
        ({"text": " "}, (400, "empty_post", "text")),
        ({"rolls": [{"dice": "1d6"}, {"dice": "1d"}]}, (400, "bad_roll", "rolls.1.dice")),
        ({"rolls": [{}]}, (400, "invalid", "rolls.0.dice")),
        ({"rolls": [{"check": "x", "character": table.lurker.pk}]}, (400, "bad_roll", "rolls.0.character")),
    ]:
        assert refused(player.post(url, {"text": "No", **body})) == expected
    assert table.api(table.spectator).post(url, {"text": "Boo"}).status_code == 403
    assert table.api(table.outsider).post(url, {"text": "Boo"}).status_code == 404
    assert scene.posts.count() == 4


def test_a_post_comes_as_its_source_and_as_safe_html(table, url):
    text = "*Hi* <script>alert(1)</script>"
    post = table.api(table.player).post(url, {"text": text}).json()
    assert (post["text"], post["html"]) == (
        text,
        "<p><em>Hi</em> &lt;script&gt;alert(1)&lt;/script&gt;</p>\n",
    )


def test_whispers_and_secret_rolls_leave_no_trace_for_others(table, url):
    gm, player, second, spectator = map(table.api, (table.gm, table.player, table.second, table.spectator))
    gm.post(url, {"text": "For all"})
    before = [one.get(url).content for one in (second, spectator)]
    whisper = player.post(url, {"text": "Psst", "whisper_to": [], "awaits_gm": True}).json()
    secret = gm.post(url, {"rolls": [{"dice": "1d20"}], "secret": True}).json()
    assert (whisper["whispered_to"], whisper["awaits"][0]["character"], secret["secret"]) == ([], None, True)
    assert [one.get(url).content for one in (second, spectator)] == before
    assert second.get(f"/api/v1/posts/{whisper['id']}/").status_code == 404
    assert player.get(f"/api/v1/posts/{secret['id']}/").status_code == 404
    assert ids(walk(gm, url, whispered=True)) == ids(walk(gm, url, by=table.player.pk)) == [whisper["id"]]
    assert ids(walk(gm, url, has_rolls=True)) == [secret["id"]]
    assert ids(walk(gm, url, newest_first=True, limit=1, has_rolls=False))[0] == whisper["id"]


@pytest.mark.parametrize("table", SYSTEMS, indirect=True)
def test_a_roll_stays_as_it_fell_through_a_retry_and_an_edit(table, scene, url):
    api = table.api(table.player)
    check = api.get(f"/api/v1/characters/{table.hero.pk}/checks/").json()["checks"][0]
    body = {"text": "Up [[1d1000+1000]]", "character": table.hero.pk, "rolls": [{"check": check["id"]}]}
    made = api.post(url, body, headers={"Idempotency-Key": "up"})
    dice, checked = rolls = made.json()["rolls"]
    assert (made.json()["text"], dice["mark"], 1000 < dice["total"] <= 2000) == ("Up ①", "①", True)
    assert str(checked["total"]) in checked["lines"][0]["sentence"]
    assert api.post(url, body).json()["rolls"] == rolls
    scene.posts.update(created=scene.created - timedelta(hours=1))
    assert api.post(url, body, headers={"Idempotency-Key": "up"}).json()["rolls"] == rolls

    one, tag = f"/api/v1/posts/{made.json()['id']}/", {"If-Match": made["ETag"]}
    assert refused(api.patch(one, {"text": "[[1d6]]"}, headers=tag))[1] == "cannot_roll"
    assert table.api(table.second).patch(one, {"text": "Mine"}).status_code == 403
    assert "version" not in table.api(table.second).get(one).json()
    assert api.patch(one, {"text": "Down ①"}, headers=tag).json()["rolls"] == rolls
    assert table.api(table.gm).patch(one, {"text": "Late"}, headers=tag).status_code == 412
    assert scene.posts.count() == 1


@pytest.mark.parametrize("table", SYSTEMS, indirect=True)
def test_a_called_check_is_rolled_once_against_a_number_that_players_never_see(table, scene):
    gm, player = table.api(table.gm), table.api(table.player)
    calls = f"/api/v1/scenes/{scene.pk}/checks/"
    body = {"characters": pks(table.hero, table.archer), "check": table.check, "difficulty": 7319}
    assert player.post(calls, body).status_code == 403
    for odd in ("+", "a+b+c", "%(x)s {0}", "é" * 200):
        assert gm.post(calls, body | {"check": odd}).status_code in (201, 400)
    call = gm.post(calls, body | {"outcome_shown": False}).json()
    roll = f"/api/v1/posts/{call['id']}/roll/"
    assert player.post(roll, {"character": table.archer.pk}).status_code == 403
    assert player.post(roll).status_code == 403
    rolled = player.post(roll, {"character": table.hero.pk}).json()
    assert (rolled["rolls"][0]["passed"], rolled["check"]["difficulty"]) == (None, None)
    assert "7319" not in str(rolled["rolls"][0]["lines"])
    assert rolled["check"]["awaited"] == [
        {"character": str(table.archer.pk), "name": table.archer.name, "rollable": False}
    ]
    assert player.post(roll, {"character": table.hero.pk}).json() == rolled
    done = gm.post(roll).json()
    assert ([one["passed"] for one in done["rolls"]], done["check"]["difficulty"]) == ([False, False], 7319)


def test_an_npcs_numbers_and_a_hidden_ones_id_stay_secret(table, url):
    gm, player = table.api(table.gm), table.api(table.player)
    table.set_sheet(table.foe, {"exposure": Exposure.VEILED})
    assert gm.post(url, {"character": table.foe.pk, "rolls": [{"check": table.check}]}).json()["rolls"][0][
        "total"
    ]
    assert walk(player, url)[0]["rolls"][0]["total"] is None
    assert player.get(f"/api/v1/characters/{table.foe.pk}/checks/").status_code == 403
    table.campaign.characters.filter(pk=table.foe.pk).update(exposure=Exposure.HIDDEN)
    assert str(table.foe.pk) not in player.get(url).text
    assert player.get(url, {"character": table.foe.pk}).status_code == 404


@pytest.mark.slow
def test_more_posts_cost_no_more_queries(table, scene, url):
    gm, player = table.api(table.gm), table.api(table.player)

    def add(number):
        table.write(table.player, scene, f"{number} [[1d6]]", table.hero, [table.archer], [table.archer])
        call = {"characters": pks(table.hero), "check": table.check, "text": str(number)}
        gm.post(f"/api/v1/scenes/{scene.pk}/checks/", call)

    add(0)
    few = queries(player, url), queries(gm, url)
    for number in range(1, 6):
        add(number)
    assert Post.objects.filter(scene=scene).count() == 12
    assert (queries(player, url), queries(gm, url)) == few
