"""An imported picture is re-encoded, unless it is already as an upload leaves it.

That one keeps its bytes, so that a copy loses no quality and exports the same.
"""

import struct
from io import BytesIO
from uuid import uuid4

from django.core.files.base import ContentFile
from django.utils.translation import gettext as _
from PIL import Image

from asalto.archive.container import damaged, too_large
from campaign.models import Picture
from story.pictures import FORMATS, LONGEST_SIDE, Encoded, pixels_of

MOST_MEGAPIXELS = 40
# The chunks of a still WebP with no metadata: opaque, and with transparency.
BARE_CHUNKS = ([b"VP8 "], [b"VP8X", b"ALPH", b"VP8 "])


def store_image(picture: Picture, name: str, content: bytes) -> None:
    """Saves the file under a name of ours, and fills in the unsaved row."""
    try:
        with Image.open(BytesIO(content), formats=FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            image.load()
            as_uploaded = max(image.size) <= LONGEST_SIDE and _is_bare_webp(content)
            kept = Encoded(content, *image.size) if as_uploaded else pixels_of(image, LONGEST_SIDE)
    except Image.DecompressionBombError:
        raise too_large(name, f"{MOST_MEGAPIXELS} Mpx") from None
    except Exception:  # Pillow's decoders raise all sorts
        raise damaged(name, _("it is not a whole WebP, JPEG, PNG or GIF picture.")) from None
    picture.width, picture.height, picture.size = kept.width, kept.height, len(kept.data)
    picture.file.save(f"{uuid4().hex}.webp", ContentFile(kept.data), save=False)


def _is_bare_webp(content: bytes) -> bool:
    chunks: list[bytes] = []
    at = 12
    while at + 8 <= len(content) and len(chunks) < 3:
        kind, size = struct.unpack_from("<4sI", content, at)
        chunks.append(kind)
        at += 8 + size + size % 2
    return content[8:12] == b"WEBP" and at == len(content) and chunks in BARE_CHUNKS
