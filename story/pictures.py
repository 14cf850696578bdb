"""Making an upload safe to show, and keeping it."""

import secrets
from dataclasses import dataclass
from io import BytesIO

from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models import Count, Sum
from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from accounts.refusals import Invalid
from campaign.actions.guards import lock_campaign
from campaign.models import Campaign, Member, Picture

MEGABYTE = 1024 * 1024
MOST_BYTES = 15 * MEGABYTE
MOST_PIXELS = 52_000_000  # a phone's 50 megapixels
LONGEST_SIDE = 2560
PORTRAIT_SIDE = 480
MOST_PICTURES = 2000  # in a campaign
MOST_CAMPAIGN_BYTES = 200 * MEGABYTE
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")


@dataclass(frozen=True)
class Encoded:
    data: bytes
    width: int
    height: int


def reencode(data: bytes, longest_side: int = LONGEST_SIDE) -> Encoded:
    """Only its pixels are kept, upright. It is slow, so never call it inside a transaction."""
    return pixels_of(_open(data), longest_side)


def pixels_of(source: Image.Image, longest_side: int) -> Encoded:
    try:
        source.draft(None, (longest_side, longest_side))  # a JPEG can be decoded smaller
        ImageOps.exif_transpose(source, in_place=True)
        if source.mode == "I;16":  # which converting would clip to white
            source = source.point(lambda value: value / 256)
        image = source.convert("RGBA" if source.has_transparency_data else "RGB")
        image.thumbnail((longest_side, longest_side))
    except Exception as error:  # a decoder may raise anything on a damaged file
        raise Invalid("damaged_picture", _("That picture is damaged, and cannot be read.")) from error
    image.info = {}
    image.save(out := BytesIO(), "WEBP", quality=85, method=2)
    return Encoded(out.getvalue(), *image.size)


def keep(campaign: Campaign, by: Member | None, encoded: Encoded) -> Picture:
    """It leaves no entry in the chronicle: nobody else knows of a picture until something shows it."""
    picture = Picture(campaign=campaign, by=by, width=encoded.width, height=encoded.height)
    picture.size = len(encoded.data)
    picture.file.save(f"{secrets.token_hex(16)}.webp", ContentFile(encoded.data), save=False)
    try:
        with transaction.atomic():
            require_room_for_pictures(lock_campaign(campaign.pk), count=1, size=picture.size)
            picture.save()
    except BaseException:
        picture.file.delete(save=False)
        raise
    return picture


def _open(data: bytes) -> Image.Image:
    """Reads no more than its header."""
    if len(data) > MOST_BYTES:
        message = _("A picture can weigh up to %(most)d MB.") % {"most": MOST_BYTES // MEGABYTE}
        raise Invalid("picture_too_heavy", message)
    too_large = _("A picture can have up to %(most)d megapixels.") % {"most": MOST_PIXELS // 10**6}
    try:
        image = Image.open(BytesIO(data), formats=FORMATS)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise Invalid("picture_too_large", too_large) from error
    except Exception as error:
        if b"<svg" in data[:2000].lower():
            raise Invalid("svg", _("An SVG file can carry scripts. Save it as PNG first.")) from error
        raise Invalid("not_a_picture", _("That file is not a JPEG, PNG, WebP or GIF picture.")) from error
    if image.width * image.height > MOST_PIXELS:
        raise Invalid("picture_too_large", too_large)
    return image


def require_room_for_pictures(campaign: Campaign, *, count: int, size: int) -> None:
    held = campaign.pictures.aggregate(count=Count("pk"), bytes=Sum("size", default=0))
    if held["count"] + count > MOST_PICTURES or held["bytes"] + size > MOST_CAMPAIGN_BYTES:
        message = _("This campaign has no room for more pictures: it holds up to %(count)d, or %(most)d MB.")
        raise Invalid("no_room", message % {"count": MOST_PICTURES, "most": MOST_CAMPAIGN_BYTES // MEGABYTE})
