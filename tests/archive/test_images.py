import pytest
from PIL import Image

from asalto.archive.images import store_image
from campaign.models import Picture
from story.pictures import reencode
from tests.support.pictures import image_bytes


def stored(content):
    store_image(picture := Picture(), "pictures/0", content)
    with picture.file.open() as file:
        return file.read()


@pytest.mark.parametrize(("mode", "color"), [("RGB", "teal"), ("RGBA", (0, 9, 9, 99))])
def test_a_picture_as_an_upload_left_it_keeps_its_bytes(mode, color):
    uploaded = reencode(image_bytes(mode=mode, color=color)).data
    assert stored(uploaded) == uploaded


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_any_other_keeps_only_its_pixels(kind):
    exif = Image.Exif()
    exif[0x010E] = "stowaway"
    for content in (image_bytes(kind, exif=exif), image_bytes(kind) + b"<script>stowaway</script>"):
        assert b"stowaway" in content
        assert b"stowaway" not in (kept := stored(content))
        assert kept[8:12] == b"WEBP"
