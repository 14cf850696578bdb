"""Who may see which picture."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaign.access import visible_characters
from campaign.models import Member, Picture
from story.access import visible_pages, visible_posts


def visible_pictures(reader: Member) -> QuerySet[Picture]:
    """Their own uploads, and those shown by something that they can read."""
    picture = OuterRef("pk")
    return reader.campaign.pictures.filter(
        Q(by=reader)
        | Exists(visible_characters(reader).filter(portrait=picture))
        | Exists(visible_pages(reader).filter(pictures=picture))
        | Exists(visible_posts(reader).filter(pictures=picture))
        | Exists(visible_posts(reader).filter(portrait=picture))
    )
