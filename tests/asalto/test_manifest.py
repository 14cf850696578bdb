import re
from io import BytesIO
from math import dist

import pytest
from django.test import Client
from PIL import Image, ImageColor

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]


def linked(client, rel):
    return re.search(rf'rel="{rel}" href="([^"]+)"', client.get("/account/login/").text)[1]


def picture(client, url):
    return Image.open(BytesIO(client.get(url).getvalue()), formats=["PNG"]).convert("RGBA")


@pytest.mark.parametrize(
    ("chosen", "browsers", "word"), [("en", "es", "campaigns"), ("es", "en", "Campañas")]
)
def test_the_manifest_is_in_the_pages_language_even_without_cookies(client, chosen, browsers, word):
    client.post("/language/", {"language": chosen})
    answer = Client().get(linked(client, "manifest"), headers={"Accept-Language": browsers})

    assert answer["Content-Type"] == "application/manifest+json"
    assert (answer.json()["lang"], answer.json()["id"]) == (chosen, "/")
    assert word in answer.json()["description"]


def test_an_unknown_language_gives_the_sites_own(client):
    assert client.get("/manifest.webmanifest?language=../x").json()["lang"] == "es"


def test_each_icon_has_its_stated_size_and_no_mask_cuts_the_mark(client):
    manifest = client.get(linked(client, "manifest")).json()
    icons = {(one["sizes"], one["purpose"]): picture(client, one["src"]) for one in manifest["icons"]}

    assert set(icons) == {("192x192", "any"), ("512x512", "any"), ("512x512", "maskable")}
    assert all(sizes == f"{icon.width}x{icon.height}" for (sizes, _), icon in icons.items())
    small = icons["512x512", "maskable"].resize((64, 64), Image.Resampling.NEAREST)
    paper = ImageColor.getcolor(manifest["background_color"], "RGBA")
    inked = [(x, y) for x in range(64) for y in range(64) if dist(small.getpixel((x, y)), paper) > 20]
    assert 0.3 * 64 < max(dist(at, (31.5, 31.5)) for at in inked) < 0.4 * 64


def test_an_iphones_icon_is_opaque(client):
    icon = picture(client, linked(client, "apple-touch-icon"))

    assert (icon.size, icon.getchannel("A").getextrema()) == ((180, 180), (255, 255))


def test_the_browsers_bar_is_the_color_of_the_paper(client):
    papers = re.findall(r"--paper: (#\w{6})", client.get(linked(client, "stylesheet")).getvalue().decode())

    assert re.findall(r'name="theme-color" content="(#\w+)"', client.get("/account/login/").text) == papers
    assert client.get(linked(client, "manifest")).json()["theme_color"] == papers[0]
