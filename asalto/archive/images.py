"""An imported picture keeps its bytes, so that a copy loses no quality and exports the same."""

from io import BytesIO
from uuid import uuid4

from django.core.files.base import ContentFile
from django.utils.translation import gettext as _
from PIL import Image

from asalto.archive.container import damaged, too_large
from campaign.models import Picture

FORMATS = ("WEBP", "JPEG", "PNG", "GIF")
MOST_MEGAPIXELS = 40


def store_image(picture: Picture, name: str, content: bytes) -> None:
    """Saves the file under a name of ours, and fills in the unsaved row."""
    try:
        with Image.open(BytesIO(content), formats=FORMATS) as image:
            if image.width * image.height > MOST_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            image.load()
    except Image.DecompressionBombError:
        raise too_large(name, f"{MOST_MEGAPIXELS} Mpx") from None
    except Exception:  # Pillow's decoders raise all sorts
        raise damaged(name, _("it is not a whole WebP, JPEG, PNG or GIF picture.")) from None
    picture.width, picture.height, picture.size = image.width, image.height, len(content)
    picture.file.save(f"{uuid4().hex}.{str(image.format).lower()}", ContentFile(content), save=False)
