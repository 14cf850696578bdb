"""Who may read and write which part of the story. It all follows from the chronicle's one rule."""

from uuid import UUID

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from campaign.access import Visitor, seats_of, sees_entry
from campaign.models import Character, Exposure, Member, Role, Scene
from story.models import Cue, Page, Post
from story.models.posts import UNDER_A_MADE_UP_NAME

MOST_NAMES = 30


def visible_posts(reader: Member) -> QuerySet[Post]:
    return Post.objects.filter(sees_entry(reader, "entry"), scene__campaign=reader.campaign_id)


def visible_pages(reader: Member) -> QuerySet[Page]:
    pages = reader.campaign.pages.all()
    return pages if reader.is_gm else pages.filter(gm_only=False)


def may_write(member: Member, scene: Scene) -> bool:
    """In a scene that they can read."""
    return member.is_gm or (member.role == Role.PLAYER and not scene.finished)


def may_edit(member: Member, post: Post) -> bool:
    return member.is_gm or (post.by_id == member.pk and member.role == Role.PLAYER)


def cast_of(scene: Scene) -> QuerySet[Character]:
    return scene.cast.filter(deleted=None).select_related("owner", "borrower")


def left_out(reader: Member) -> list[Character]:
    """For the GM: the characters of players who are in no scene that goes on, such as a newcomer's."""
    if not reader.is_gm:
        return []
    party = reader.campaign.characters.filter(deleted=None, retired=False, owner__role=Role.PLAYER)
    playing = party.filter(scenes__in=reader.campaign.scenes.filter(deleted=None, finished=False))
    return list(party.exclude(owner__in=playing.values("owner")).only("name", "campaign"))


def voices(member: Member, scene: Scene) -> QuerySet[Character]:
    """The characters in whose name they may speak there. A hidden NPC would give itself away."""
    if member.is_gm:
        characters = member.campaign.characters.filter(deleted=None, retired=False).exclude(
            exposure=Exposure.HIDDEN
        )
        return characters.filter(Q(npc=True) | Q(pk__in=scene.cast.all()))
    return member.campaign.characters.played_by(member).filter(scenes=scene)


def open_cues(reader: Member) -> QuerySet[Cue]:
    """Those that they can see, in scenes that go on."""
    going_on = reader.campaign.scenes.filter(finished=False)
    cues = Cue.objects.filter(sees_entry(reader, "post__entry"), open=True, scene__in=going_on)
    return cues.filter(character__deleted=None).select_related(
        "post__scene", "character__owner", "character__borrower"
    )


def is_cued(reader: Member, cue: Cue) -> bool:
    return reader.is_gm if cue.character is None else reader == (cue.character.player or cue.character.owner)


def known(reader: Member, character: Character | None) -> Character | None:
    """Who spoke or rolled, if the reader may know that they exist."""
    gone = character is None or character.deleted or (character.hidden and not reader.is_gm)
    return None if gone else character


def made_up_names(scene: Scene) -> list[str]:
    """For the GM: those that they have spoken under lately, in its campaign."""
    made_up = Post.objects.filter(
        UNDER_A_MADE_UP_NAME, scene__in=Scene.objects.filter(campaign=scene.campaign_id)
    )
    lately = made_up.reverse().values_list("speaker", flat=True)[: MOST_NAMES * 10]
    return list(dict.fromkeys(lately))[:MOST_NAMES]


def post_for(user: Visitor, post_id: UUID) -> tuple[Member, Post]:
    reader = get_object_or_404(seats_of(user), campaign__scenes__posts=post_id)
    return reader, get_object_or_404(visible_posts(reader), pk=post_id)


def page_for(user: Visitor, page_id: UUID) -> tuple[Member, Page]:
    reader = get_object_or_404(seats_of(user), campaign__pages=page_id)
    return reader, get_object_or_404(visible_pages(reader), pk=page_id)
