from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image


def image_bytes(kind="PNG", size=(40, 20), mode="RGB", color="teal", **options):
    Image.new(mode, size, color).save(out := BytesIO(), kind, **options)
    return out.getvalue()


def image_file():
    return SimpleUploadedFile("map.png", image_bytes())


def showing(picture):
    return f"![A map](picture:{picture.key})"
