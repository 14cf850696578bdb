import re
from urllib.parse import urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from tests.support.forms import submit
from tests.support.pictures import image_file

TOKEN = "0123456789abcdef"


@pytest.fixture
def scene(table):
    return table.scene(table.hero, table.archer)


@pytest.fixture
def composer(table, scene):
    return table.browser(table.player).get(scene.get_absolute_url())


def test_without_scripts_a_preview_takes_bbcode_and_a_picture_and_keeps_the_whisper(table, scene, composer):
    typed = {"text": "[b]Hush[/b]", "whisper_to": "gm", "text_file": image_file(), "preview": ""}
    preview = submit(composer, "voice", typed)
    assert (preview.status_code, scene.posts.count()) == (200, 0)
    assert "<strong>Hush</strong>" in preview.text
    submit(preview, "voice")
    post = scene.posts.get()
    assert post.text == f"**Hush**\n\n![](picture:{post.pictures.get().key})"
    assert post.entry.whispered


def test_a_refused_picture_holds_the_post_back_and_keeps_its_text(scene, composer):
    refused = submit(composer, "voice", {"text": "Look!", "text_file": SimpleUploadedFile("a.png", b"no")})
    assert (refused.status_code, scene.posts.count()) == (400, 0)
    assert "Look!" in refused.text
    assert "not a JPEG" in refused.text


def test_only_a_saved_form_gets_a_receipt_for_its_draft(composer):
    for typed in ({"text": ""}, {"text": "Hm.", "preview": ""}):
        assert f"saved-{TOKEN}" not in submit(composer, "voice", {**typed, "draft": TOKEN}).cookies
    assert f"saved-{TOKEN}" in submit(composer, "voice", {"text": "Hm.", "draft": TOKEN}).cookies


def test_the_editors_requests_are_for_members_and_are_never_kept_for_resending(table):
    url, typed = reverse("paste_prose", args=[table.campaign.pk]), {"text": "a", "html": "<b>a</b>"}
    assert table.browser(table.player).post(url, typed).json() == {"text": "**a**"}
    assert table.browser(table.outsider).post(url, typed).status_code == 404
    stranger = Client()
    assert (stranger.post(url, typed).status_code, dict(stranger.session)) == (403, {})


def test_a_posts_preview_lists_its_rolls_unrolled_and_a_pages_keeps_its_brackets(table, scene, composer):
    typed, url = {"text": "I jump [[2d6: <far>]]."}, re.search('data-preview-url="(.*?)"', composer.text)[1]
    by_script = composer.client.post(url, typed).json()["html"]
    assert by_script in submit(composer, "voice", {**typed, "preview": ""}).text
    assert ("I jump ①." in by_script, "2d6 · <q><bdi>&lt;far&gt;" in by_script) == (True, True)
    assert "[[2d6" in composer.client.post(urlsplit(url).path, typed).json()["html"]
    assert not scene.posts.exists()
