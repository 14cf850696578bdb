from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import Forbidden
from campaign.actions.guards import lock_campaigns, lock_character
from campaign.chronicle.writing import record
from campaign.models import Character, Member, Picture, Role
from story import kinds
from story.gallery import visible_pictures
from story.markup import PICTURE
from story.models import Post
from story.models.writings import Writing
from story.pictures import LONGEST_SIDE, Encoded, keep, reencode

UNUSED_FOR = timedelta(days=30)  # a draft may still name it


def upload_picture(by: Member, data: bytes, longest_side: int = LONGEST_SIDE) -> Picture:
    return keep(by.campaign, by, prepare_picture(by, data, longest_side))


def prepare_picture(by: Member, data: bytes, longest_side: int) -> Encoded:
    """The slow half of an upload, which writes nothing."""
    if by.role == Role.SPECTATOR:
        raise Forbidden("cannot_write", _("Spectators read, but do not write."))
    return reencode(data, longest_side)


def attach_pictures(by: Member, writing: Writing) -> None:
    """Notes which pictures a saved text shows, so that its readers may see them.

    Only a key that `by` has just added counts, or the GM would open one by mending a typo beside it.
    """
    named = set(PICTURE.findall(writing.text))
    added = named - set(PICTURE.findall(writing.text_as_loaded))
    theirs = visible_pictures(by) if by.is_gm else by.campaign.pictures.filter(by=by)
    writing.pictures.set([*writing.pictures.filter(key__in=named), *theirs.filter(key__in=added)])


def made_up_portrait(by: Member, post: Post, key: str) -> Picture | None:
    """For a speaker with no sheet: the one just uploaded, or else the last that went with that name."""
    if post.character or not post.speaker:
        return None
    if key and (uploaded := by.campaign.pictures.filter(by=by, key=key).first()):
        return uploaded
    earlier = Post.objects.filter(scene__campaign=by.campaign, speaker=post.speaker, portrait__isnull=False)
    last = earlier.select_related("portrait").last()
    return last.portrait if last else None


@transaction.atomic
def set_portrait(by: Member, character: Character, picture: Picture | None) -> None:
    by, character = lock_character(by, character)
    if character.portrait != picture:
        character.portrait = picture
        character.save(update_fields=["portrait"])
        record(by.campaign, kinds.PORTRAIT_SET, by=by, character=character)


def forget_unused_pictures() -> None:
    unused = Picture.objects.filter(
        created__lt=timezone.now() - UNUSED_FOR, posts=None, pages=None, voiced=None, characters=None
    )
    for campaign_id in set(unused.values_list("campaign", flat=True)):
        with transaction.atomic():
            lock_campaigns([campaign_id])
            unused.filter(campaign=campaign_id, campaign__deleted=None).delete()  # the bin keeps everything
