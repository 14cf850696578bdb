import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from story.actions.pages import pin_page
from tests.support.listing import ids, pks, queries, walk
from tests.support.pictures import image_bytes, image_file
from tests.support.rest import refused

ANY = {"If-Match": "*"}


@pytest.fixture
def base(table):
    return f"/api/v1/campaigns/{table.campaign.pk}/"


def test_the_gm_begins_recasts_and_finishes_a_scene(table, base):
    gm, player, second = map(table.api, (table.gm, table.player, table.second))
    body = {"title": "The well", "cast": pks(table.hero), "guests": pks(table.spectator)}
    assert refused(player.post(f"{base}scenes/", body))[1] == "gm_only"
    assert refused(gm.post(f"{base}scenes/", body | {"cast": pks(table.foe)}))[2] == "cast"
    made = gm.post(f"{base}scenes/", body)
    url = f"/api/v1/scenes/{made.json()['id']}/"
    assert (made.status_code, made.json()["version"]) == (201, 1)
    assert "version" not in player.get(url).json()
    assert table.api(table.spectator).get(url).json()["writable"] is False
    assert [one.get(url).status_code for one in (second, table.api(table.outsider))] == [404, 404]

    assert player.patch(url, {"title": "Mine"}).status_code == 403
    assert gm.patch(url, {"finished": True}).status_code == 428
    ended = gm.patch(url, {"finished": True}, headers={"If-Match": made["ETag"]}).json()
    assert ended == made.json() | {"finished": True, "version": 2}
    assert gm.patch(url, {"title": "Late"}, headers={"If-Match": made["ETag"]}).status_code == 412
    gm.patch(url, {"cast": pks(table.archer)}, headers=ANY)
    assert [one.get(url).status_code for one in (player, second)] == [404, 200]


def test_scenes_count_what_is_unread_and_say_whom_they_await(table, base):
    scene, api = table.scene(table.hero, table.archer), table.api(table.player)
    first = table.write(table.gm, scene, "One")
    table.write(table.gm, scene, "For the archer", whisper_to=[table.archer], awaits=[table.archer])
    asking = table.write(table.gm, scene, "Well?", awaits=[table.hero])
    url = f"/api/v1/scenes/{scene.pk}/"
    api.get(f"{url}posts/")
    [shown] = walk(api, f"{base}scenes/", awaits_you=True, unread=True, finished=False)
    assert (shown["unread"], shown["awaits"]) == (
        2,
        [{"post": str(asking.pk), "character": str(table.hero.pk)}],
    )
    assert api.post(f"{url}read/", {"up_to": first.entry_id}).json()["unread"] == 1
    assert ids(walk(api, f"{url}posts/", unread=True)) == pks(asking)
    assert api.post(f"{url}read/").json()["unread"] == 0
    assert api.post(f"{url}read/", {"up_to": first.entry_id}).json()["unread"] == 0
    assert api.post(f"{url}pass/").json()["awaits_you"] is False
    assert walk(api, f"{base}scenes/", awaits_you=True) == []
    assert api.get(f"{base}scenes/", {"character": table.lurker.pk}).status_code == 404


@pytest.mark.slow
def test_more_scenes_and_pages_cost_no_more_queries(table, base):
    def add():
        table.write(table.gm, table.scene(table.hero, guests=[table.second.pk]), "Hm", awaits=[table.hero])
        pin_page(table.gm, title="Lore", text="Old")

    def costs():
        return [queries(api, f"{base}{name}/") for name in ("scenes", "pages")]

    api = table.api(table.player)
    add()
    few = costs()
    for _ in range(5):
        add()
    assert costs() == few


def test_pinned_pages_are_edited_ordered_and_removed_and_a_secret_one_leaves_no_gap(table, base):
    gm, player = table.api(table.gm), table.api(table.player)
    table.campaign.pages.all().delete()
    secret, _map, lore = (
        f"/api/v1/pages/{gm.post(f'{base}pages/', body).json()['id']}/"
        for body in ({"title": "Plot", "gm_only": True}, {"title": "Map"}, {"title": "Lore", "text": "*Old*"})
    )
    assert gm.post(f"{lore}up/").json()["place"] == 2
    seen = walk(player, f"{base}pages/", limit=1)
    assert [(one["title"], one["place"], "version" in one) for one in seen] == [
        ("Map", 2, False),
        ("Lore", 1, False),
    ]
    assert player.get(secret).status_code == 404
    assert {player.delete(lore).status_code, player.post(f"{lore}up/").status_code} == {403}
    edited = gm.patch(lore, {"title": "Tales"}, headers={"If-Match": '"1"'}).json()
    assert (edited["title"], edited["html"]) == ("Tales", "<p><em>Old</em></p>\n")
    assert gm.patch(lore, {"text": ""}, headers={"If-Match": '"1"'}).status_code == 412
    assert (gm.delete(lore).status_code, gm.get(lore).status_code) == (204, 404)


def test_a_picture_is_uploaded_once_and_is_as_secret_as_what_shows_it(table, base):
    player, second = table.api(table.player), table.api(table.second)

    def upload(api, file, **headers):
        return api.post(f"{base}pictures/", {"file": file}, format="multipart", headers=headers)

    once, held = {"Idempotency-Key": "map"}, table.campaign.pictures.count()
    key = upload(player, image_file(), **once).json()["key"]
    assert upload(player, image_file(), **once).json()["key"] == key
    assert table.campaign.pictures.count() == held + 1
    assert upload(player, SimpleUploadedFile("map.png", image_bytes(color="red")), **once).status_code == 422
    assert refused(upload(player, SimpleUploadedFile("map.png", b"words"))) == (400, "not_a_picture", "file")
    assert upload(table.api(table.spectator), image_file()).status_code == 403
    url = f"{base}pictures/{key}/"
    assert second.get(url).status_code == 404
    table.write(table.player, table.scene(table.hero, table.archer), f"![](picture:{key})")
    got = second.get(url, headers={"Accept": "image/*"})
    assert (got["Content-Type"], got.content[8:12]) == ("image/webp", b"WEBP")


def test_a_portrait_is_set_by_its_player_alone(table):
    player, second = table.api(table.player), table.api(table.second)
    url = f"/api/v1/characters/{table.hero.pk}/portrait/"
    assert second.post(url, {"file": image_file()}, format="multipart").status_code == 403
    assert player.post(url, {"file": image_file()}, format="multipart").json()["width"] == 40
    assert second.get(url)["Content-Type"] == "image/webp"
    assert [one.delete(url).status_code for one in (second, player)] == [403, 204]
    assert second.get(url).status_code == 404


def test_the_download_holds_only_what_its_reader_may_read(table, base):
    table.write(table.gm, table.scene(table.hero, table.archer), "Zahorí", whisper_to=[table.hero])

    def story(who):
        return table.api(who).get(f"{base}story/download/", headers={"Accept": "text/html"})

    assert "Zahorí" in story(table.player).getvalue().decode()
    assert "Zahorí" not in story(table.second).getvalue().decode()
    assert story(table.outsider).status_code == 404


def test_a_draft_is_previewed_and_forum_code_converted(table, base):
    api = table.api(table.player)
    assert api.post(f"{base}editor/preview/", {"text": "**Up** [[1d6: wall]]"}).json() == {
        "html": "<p><strong>Up</strong> ①</p>\n",
        "rolls": [{"mark": "①", "what": "1d6", "reason": "wall"}],
    }
    assert api.post(f"{base}editor/paste/", {"text": "[b]Up[/b]"}).json() == {"text": "**Up**"}
