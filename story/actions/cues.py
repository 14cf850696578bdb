"""Whose reply a scene awaits."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet

from campaign.actions.guards import lock
from campaign.chronicle.writing import announce, record
from campaign.models import Character, Entry, Member, Scene
from notify.actions import settle, tell
from story import kinds
from story.access import is_cued, open_cues
from story.models import Cue, Post


def cue(post: Post, characters: Iterable[Character | None], *, check: bool = False) -> set[Member]:
    """None stands for the GM. Gives back the members who have been told."""
    told: set[Member] = set()
    for character in characters:
        post.cues.create(character=character)
        if members := _answerers(post, character) - told:
            entry = post.entry if check else _record_wait(post, character)
            tell(entry, members, f"{post.scene.get_absolute_url()}#new", request=_request(post, character))
            told |= members
    return told


@transaction.atomic
def pass_turn(by: Member, scene: Scene) -> None:
    """They have nothing to add, and are no longer awaited."""
    answer(lock(by), scene, checks_too=True)


def answer(
    by: Member, scene: Scene, as_character: Character | None = None, *, checks_too: bool = False
) -> None:
    """A post answers for whoever speaks in it; the GM's, or one in no character's name, for its writer."""
    cues = open_cues(by).filter(scene=scene)
    if not checks_too:  # words do not roll a die
        cues = cues.filter(post__challenge=None)
    own = [one.pk for one in cues if (by.is_gm or not as_character) and is_cued(by, one)]
    own += [one.pk for one in cues if as_character and one.character == as_character]
    close_cues(scene, Cue.objects.filter(pk__in=own))


def close_cues(scene: Scene, cues: QuerySet[Cue]) -> None:
    for one in cues.filter(open=True).select_related("post__entry", "character"):
        one.open = False
        one.save(update_fields=["open"])
        settle(_request(one.post, one.character))
        announce(scene.campaign, scene=scene, hearers=one.post.entry.whispered_to())


def _record_wait(post: Post, character: Character | None) -> Entry:
    """A notice is its entry's sentence, and that of the post does not say who is awaited."""
    assert post.by
    return record(
        post.by.campaign,
        kinds.REPLY_AWAITED if character else kinds.GM_AWAITED,
        by=post.by,
        scene=post.scene,
        hearers=post.entry.whispered_to(),
        name=character.name if character else "",
        post=post.key,
    )


def _answerers(post: Post, character: Character | None) -> set[Member]:
    if character is None:
        return set(post.scene.campaign.gms())
    member = character.owner if post.entry.whispered else character.player
    return {member} if member else set()


def _request(post: Post, character: Character | None) -> str:
    return f"reply {post.pk} {character.key if character else 'gm'}"
