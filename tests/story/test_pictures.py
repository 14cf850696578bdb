from datetime import timedelta
from io import BytesIO
from pathlib import Path

import pytest
from django.core.files.base import ContentFile
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from accounts.refusals import Forbidden, Invalid
from campaign.actions.campaigns import create_campaign
from campaign.actions.deleting import delete_campaign
from story import pictures
from story.actions.pages import pin_page
from story.actions.pictures import set_portrait, upload_picture
from story.actions.posting import edit_post
from story.pictures import reencode
from story.tasks import forget_unused_pictures
from tests.support.archives import add_picture, png
from tests.support.forms import submit
from tests.support.pictures import image_bytes, image_file, showing


def viewers(table, picture):
    people = ("gm", "player", "second", "spectator", "outsider")
    url = picture.get_absolute_url()
    return {who for who in people if table.browser(getattr(table, who)).get(url).status_code == 200}


def test_a_photo_is_set_upright_shrunk_and_stripped():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "MY-STREET"})
    encoded = reencode(image_bytes("JPEG", (200, 100), exif=exif), 100)
    assert (encoded.width, encoded.height, b"MY-STREET" in encoded.data) == (50, 100, False)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF"])
def test_transparency_is_kept(kind):
    encoded = reencode(image_bytes(kind, mode="RGBA", color=(0, 0, 0, 0)))
    assert Image.open(BytesIO(encoded.data)).getpixel((0, 0))[3] == 0


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"<?xml version='1.0'?><svg/>", "svg"),
        (lambda: image_bytes("TIFF"), "not_a_picture"),
        (lambda: image_bytes()[:60], "damaged_picture"),
        (lambda: image_bytes(size=(8000, 8000), mode="1", color=0), "picture_too_large"),
        (lambda: bytes(pictures.MOST_BYTES + 1), "picture_too_heavy"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(make, cause):
    with pytest.raises(Invalid) as refusal:
        reencode(make())
    assert refusal.value.code == cause


def test_a_full_campaign_and_a_spectator_store_nothing(table, monkeypatch):
    folder = Path(upload_picture(table.gm, image_bytes()).file.path).parent
    files = set(folder.iterdir())
    monkeypatch.setattr(pictures, "MOST_PICTURES", 1)
    with pytest.raises(Invalid, match="no room"):
        upload_picture(table.player, image_bytes())
    with pytest.raises(Forbidden):
        upload_picture(table.spectator, image_bytes())
    assert set(folder.iterdir()) == files


def test_a_picture_is_served_as_its_own_kind_and_privately(table):
    picture = add_picture(table.gm)
    picture.file.save("imported.png", ContentFile(png()))  # as a release kept an imported one
    answer = table.browser(table.gm).get(picture.get_absolute_url())
    assert (answer.content, answer["Content-Type"]) == (png(), "image/png")
    assert answer["Cache-Control"].startswith("private")
    assert "Cookie" in answer["Vary"]


def test_a_picture_is_as_secret_as_what_shows_it(table):
    scene, picture = table.scene(table.hero, table.archer), upload_picture(table.player, image_bytes())
    assert viewers(table, picture) == {"player"}
    table.write(table.player, scene, showing(picture), whisper_to=[])
    assert viewers(table, picture) == {"player", "gm"}
    post = table.write(table.player, scene, showing(picture))
    edit_post(table.gm, post, version=1, text=f"Look: {showing(picture)}")
    assert viewers(table, picture) == {"player", "gm", "second"}
    edit_post(table.player, post, version=2, text="Never mind.")
    assert viewers(table, picture) == {"player", "gm"}


def test_naming_a_secret_key_opens_nothing_even_if_the_gm_edits_the_post(table):
    secret = upload_picture(table.gm, image_bytes())
    pin_page(table.gm, title="Plans", text=showing(secret), gm_only=True)
    post = table.write(table.player, table.scene(table.hero), showing(secret))
    edit_post(table.gm, post, version=1, text=f"{showing(secret)} Nice try.")
    assert viewers(table, secret) == {"gm"}


def test_a_portrait_is_set_by_whoever_controls_the_character_and_hides_with_it(table):
    url = reverse("portrait", args=[table.hero.pk])
    assert table.browser(table.second).post(url, {"file": image_file()}).status_code == 403
    table.browser(table.player).post(url, {"file": image_file()})
    portrait, scene = table.fresh(table.hero).portrait, table.scene(table.hero)
    table.write(table.player, scene, "Hello.", table.hero)
    for page in (scene, table.hero, table.campaign):
        assert portrait.get_absolute_url() in table.read(table.gm, page)
    assert viewers(table, portrait) == {"gm", "player", "second", "spectator"}
    table.browser(table.player).post(url, {"remove": ""})
    assert 'data-initials="I"' in table.read(table.gm, scene)
    set_portrait(table.gm, table.lurker, hidden := upload_picture(table.gm, image_bytes()))
    assert viewers(table, hidden) == {"gm"}


def test_a_made_up_name_keeps_its_portrait_through_a_refusal_and_in_later_posts(table):
    scene, gm = table.scene(table.hero), table.browser(table.gm)
    speaker = {"voice": "name", "name": "The innkeeper"}
    refused = submit(gm.get(scene.get_absolute_url()), "voice", {**speaker, "portrait_file": image_file()})
    submit(refused, "voice", {"text": "Welcome."})
    submit(gm.get(scene.get_absolute_url()), "voice", {**speaker, "text": "Last orders!"})
    picture = table.campaign.pictures.get()
    assert [one.portrait for one in scene.posts.all()] == [picture, picture]
    assert viewers(table, picture) == {"gm", "player"}


def test_old_unused_uploads_are_pruned_and_files_go_with_their_rows(
    table, django_capture_on_commit_callbacks
):
    shown, unused, recent = (upload_picture(table.gm, image_bytes()) for _ in range(3))
    paths = [Path(one.file.path) for one in (shown, unused, recent)]
    pin_page(table.gm, title="Map", text=showing(shown))
    table.campaign.pictures.exclude(pk=recent.pk).update(created=timezone.now() - timedelta(days=31))
    with django_capture_on_commit_callbacks(execute=True):
        forget_unused_pictures()
    assert [one.exists() for one in paths] == [True, False, True]
    with django_capture_on_commit_callbacks(execute=True):
        table.campaign.delete()
    assert not any(one.exists() for one in paths)


def test_a_campaign_in_the_bin_keeps_its_uploads_and_does_not_stop_the_pruning_of_others(table):
    other = create_campaign(table.gm.user, name="Other", system="nsd20")
    for gm in (table.gm, other):
        upload_picture(gm, image_bytes())
        gm.campaign.pictures.update(created=timezone.now() - timedelta(days=31))
    delete_campaign(other)
    forget_unused_pictures()
    assert (table.campaign.pictures.count(), other.campaign.pictures.count()) == (0, 1)
