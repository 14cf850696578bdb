import re
from base64 import b64encode
from io import BytesIO

import pytest
from django.core.files.base import ContentFile
from django.urls import reverse
from PIL import Image

from asalto.book import writing
from asalto.book.binding import Binding
from campaign.models import Campaign
from story.models import Bookmark


@pytest.fixture
def scene(table):
    return table.scene(table.hero, table.archer)


def download(table, who, language="en"):
    return table.browser(who, language).get(reverse("download_story", args=[table.campaign.pk]))


def read(table, who, language="en"):
    return download(table, who, language).getvalue().decode()


def picture(table, color):
    Image.new("RGB", (8, 6), color).save(file := BytesIO(), "WEBP")
    content = ContentFile(file.getvalue(), "map.webp")
    made = table.campaign.pictures.create(by=table.gm, file=content, width=8, height=6, size=content.size)
    return made, b64encode(file.getvalue()).decode()


def bound(reader, *pictures):
    binding = Binding(reader, ())
    tags = (f'<img src="/campaigns/{one.campaign_id}/pictures/{one.key}/" alt="A map">' for one in pictures)
    return "".join(piece for tag in tags for piece in binding.bind(tag))


def test_it_has_the_pages_and_then_every_scene_in_order_across_batches(table, scene, monkeypatch):
    monkeypatch.setattr(writing, "BATCH", 2)
    table.campaign.pages.create(title="Lore", text="**n0x**")
    table.attack(table.player, table.hero, table.foe, prose="n1x")
    table.resolve()
    for number in range(2, 7):
        table.write(table.player, scene, f"n{number}x", table.hero)
    book = read(table, table.second)
    assert re.findall(r"\bn(\d)x", book) == list("0123456")
    assert "<strong>n0x</strong>" in book
    assert book.endswith("</html>\n")
    assert "Asalto 1" in read(table, table.second, "es")
    assert not Bookmark.objects.exists()


def test_it_holds_only_what_its_reader_may_see(table, scene):
    table.write(table.gm, scene, "s1x", whisper_to=[table.hero])
    table.write(table.gm, table.scene(table.hero, title="s2x"), "s3x")
    table.campaign.pages.create(title="s4x", gm_only=True)
    table.declare(table.gm, table.lurker, {"do": "total_defense"}, prose="s5x")
    table.resolve()
    for who, secrets in (
        (table.gm, "12345"),
        (table.player, "123"),
        (table.second, ""),
        (table.spectator, ""),
    ):
        assert set(re.findall(r"\bs(\d)x", read(table, who))) == set(secrets)
    assert download(table, table.outsider).status_code == 404


def test_it_asks_nothing_of_the_site_and_its_links_lead_within_it(table, scene):
    table.resolve()
    first, unseen = table.write(table.gm, scene, "<script>x</script>"), table.scene()
    links = [
        first.get_absolute_url(),
        unseen.get_absolute_url(),
        "/inbox/",
        "//a.example/",
        "https://b.example/",
    ]
    table.write(table.gm, scene, " ".join(f"[link]({one})" for one in links))
    for who in (table.gm, table.player):
        book = read(table, who)
        assert not re.search(r"<(script|form|link|button)\b| src=|url\(", book)
        anchors = {f"#{one}" for one in re.findall(' id="(.*?)"', book)}
        assert set(re.findall(' href="(.*?)"', book)) - anchors == {"https://b.example/"}
        assert f'href="#at-{first.entry_id}"' in book


def test_a_pictures_bytes_are_there_once_however_often_it_shows(table, scene):
    made, encoded = picture(table, "red")
    table.write(table.gm, scene, "A map").pictures.add(made)
    html = bound(table.player, made, made, made)
    assert (html.count(f"data:image/webp;base64,{encoded}"), html.count("<img data-picture")) == (1, 3)
    assert "/campaigns/" not in html


def test_a_secret_or_lost_picture_leaves_only_its_description(table, scene):
    made, encoded = picture(table, "blue")
    table.write(table.gm, scene, "A map", whisper_to=[table.hero]).pictures.add(made)
    assert encoded in bound(table.player, made)
    assert bound(table.second, made) == "A map"
    made.file.storage.delete(made.file.name)
    assert bound(table.player, made) == "A map"


def test_the_files_name_is_safe_whatever_the_campaigns(table):
    for name, header in (
        ('../a"b\r\nX: y', 'filename="ab-x-y.html"'),
        ("Año", "filename*=utf-8''a%C3%B1o.html"),
        ("🐉", 'filename="asalto.html"'),
    ):
        Campaign.objects.update(name=name)
        assert download(table, table.player)["Content-Disposition"] == f"attachment; {header}"
