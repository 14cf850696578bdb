from collections.abc import Collection, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import Forbidden, Invalid
from campaign.actions.guards import lock, require_gm, require_version
from campaign.chronicle.writing import record
from campaign.models import Character, Entry, Member, Scene
from notify.actions import tell
from story import kinds
from story.access import cast_of, may_edit, may_write, visible_posts, voices
from story.actions import twins
from story.actions.cues import answer, cue
from story.actions.pictures import attach_pictures, made_up_portrait
from story.actions.rolling import cast_dice, understand
from story.actions.scenes import scene_of
from story.actions.twins import twins_of
from story.brackets import Wish, lift_rolls
from story.models import Post

DOUBLE_TAP = twins.DOUBLE_TAP  # where 0.3.0 had it


@dataclass(frozen=True)
class Voice:
    """A character, a name that the GM makes up, the GM as narrator, or someone out of character."""

    character: UUID | None = None
    name: str = ""
    in_character: bool = True
    portrait: str = ""  # the key of an upload, for a made-up name


NARRATOR, ASIDE = Voice(), Voice(in_character=False)


@transaction.atomic
def write_post(
    by: Member,
    scene: Scene,
    text: str,
    voice: Voice = ASIDE,
    *,
    whisper_to: Collection[UUID] | None = None,
    awaits: Collection[UUID | None] = (),
    rolls: Sequence[Wish] = (),
    secret: bool = False,
) -> Post:
    """`whisper_to` names characters; the GM always hears. In `awaits`, None stands for the GM.

    `rolls` come after those that the text has in brackets. A `secret` post is for the GM alone.
    """
    text, written = lift_rolls(text)
    by = lock(by)
    scene = scene_of(by, scene.pk)
    require_writer(by, scene)
    if not (written or rolls):
        _require_text(text)
    if secret:
        _require_secrecy(by, whisper_to, awaits)
    character = _speaker(by, scene, voice)
    hearers = None if whisper_to is None else _hearers(by, scene, character, whisper_to)
    awaited = _awaited(scene, hearers, awaits)
    post = Post(scene=scene, by=by, text=text, in_character=voice.in_character, character=character)
    post.speaker = character.name if character else voice.name if voice.in_character else ""
    plans = understand(by, scene, post, [*written, *rolls])
    for twin in twins_of(post, hearers, [plan.roll for plan in plans], secret=secret):
        if not hasattr(twin, "challenge"):
            return twin
    post.portrait = made_up_portrait(by, post, voice.portrait)

    kind = kinds.WROTE_IN_SECRET if secret else kinds.POSTED if hearers is None else kinds.WHISPERED
    post.entry = record(by.campaign, kind, by=by, scene=scene, hearers=hearers, gm_only=secret)
    post.save()
    attach_pictures(by, post)
    for plan in plans:
        cast_dice(by, post, plan)
    if secret:
        return post
    if voice.in_character or by.is_gm or hearers is not None:
        answer(by, scene, character)
    tell(post.entry, readers_to_tell(post.entry) - cue(post, awaited), f"{scene.get_absolute_url()}#new")
    return post


@transaction.atomic
def edit_post(by: Member, post: Post, *, version: int, text: str) -> None:
    """Only its text changes, and it is marked as edited."""
    by = lock(by)
    post = get_object_or_404(visible_posts(by), pk=post.pk)
    require_editor(by, post)
    require_version(post.version, version)
    refuse_later_rolls(text, _("An edit cannot roll dice. Take the roll out, and make it in a new post."))
    if not post.rolls.exists():
        _require_text(text)
    if text != post.text:
        post.text, post.edited, post.editor = text, timezone.now(), by
        post.version += 1
        post.save()
        attach_pictures(by, post)
        entry = post.entry
        hearers = entry.whispered_to()
        record(
            by.campaign,
            kinds.POST_EDITED,
            by=by,
            scene=post.scene,
            hearers=hearers,
            gm_only=entry.gm_only,
            post=post.key,
        )


def require_writer(member: Member, scene: Scene) -> None:
    if not may_write(member, scene):
        message = _("This scene is finished.") if scene.finished else _("Spectators read, but do not write.")
        raise Forbidden("cannot_write", message)


def refuse_later_rolls(text: str, message: str) -> None:
    """Brackets left in a text would look like a roll that was never made."""
    if lift_rolls(text)[1]:
        raise Invalid("cannot_roll", message, field="text")


def require_editor(member: Member, post: Post) -> None:
    if not may_edit(member, post):
        raise Forbidden("not_your_post", _("Only its writer or the GM can edit a post."))


def readers_to_tell(entry: Entry) -> set[Member]:
    """The GM, and those who play someone who is there to hear it, unless they are away."""
    assert entry.scene
    if entry.whispered:
        members = {one.owner for one in entry.hearers.all()}
    else:
        members = {one.player for one in cast_of(entry.scene)}
    members |= set(entry.campaign.gms())
    return {one for one in members if one and not one.away}


def _require_text(text: str) -> None:
    if not text.strip():
        raise Invalid("empty_post", _("Write something first."), field="text")


def _speaker(by: Member, scene: Scene, voice: Voice) -> Character | None:
    if not voice.in_character:
        return None
    if voice.character is None:
        require_gm(by)
        return None
    if character := voices(by, scene).filter(pk=voice.character).first():
        return character
    raise Invalid("not_your_voice", _("You cannot speak as that character in this scene."), field="voice")


def _hearers(by: Member, scene: Scene, speaker: Character | None, ids: Collection[UUID]) -> list[Character]:
    """A player's own character hears it too, so that it stays theirs to read."""
    cast = list(cast_of(scene))
    if set(ids) - {one.pk for one in cast}:
        raise Invalid("not_in_cast", _("You can whisper only to those in the scene."), field="whisper_to")
    # A GM may still own one, which must not carry every secret that they tell to its next player.
    own = [] if by.is_gm else [one for one in cast if one.owner == by and speaker in (None, one)]
    if not (own or by.is_gm):
        message = _("To whisper, you need a character of your own in this scene.")
        raise Invalid("no_whisperer", message, field="whisper_to")
    return [one for one in cast if one.pk in ids or one in own or one == speaker]


def _awaited(
    scene: Scene, hearers: list[Character] | None, ids: Collection[UUID | None]
) -> list[Character | None]:
    listening = {one.pk: one for one in (cast_of(scene) if hearers is None else hearers)}
    if any(one and one not in listening for one in ids):
        raise Invalid("not_listening", _("Only those who can read a post can reply to it."), field="awaits")
    return [listening[one] if one else None for one in dict.fromkeys(ids)]


def _require_secrecy(
    by: Member, whisper_to: Collection[UUID] | None, awaits: Collection[UUID | None]
) -> None:
    require_gm(by)
    if whisper_to or awaits:
        message = _("Nobody else reads a secret post, so it cannot be whispered or await a reply.")
        raise Invalid("secret_and_heard", message, field="secret")
