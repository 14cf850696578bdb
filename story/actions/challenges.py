"""The GM calls for a check against a number that the players never see."""

from collections.abc import Collection
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign.actions.guards import lock, lock_as_gm, require_command, require_gm
from campaign.chronicle.writing import record
from campaign.models import Character, Member, Scene
from campaign.models.characters import CharacterQuerySet
from notify.actions import tell
from rulesets.core.documents import Key
from story import kinds
from story.access import visible_posts
from story.actions.cues import answer, close_cues, cue
from story.actions.pictures import attach_pictures
from story.actions.posting import refuse_later_rolls, require_writer
from story.actions.rolling import Plan, asked_check, cast_dice, roll_of
from story.actions.scenes import scene_of
from story.actions.twins import twins_of
from story.feed import place_of
from story.models import Challenge, Post, Roll


def challengeable(scene: Scene) -> CharacterQuerySet:
    """The cast, and the NPCs, whom the GM rolls for only in secret."""
    characters = scene.campaign.characters.filter(deleted=None)
    return characters.filter(Q(pk__in=scene.cast.all()) | Q(npc=True, retired=False))


@transaction.atomic
def call_for_check(
    gm: Member,
    scene: Scene,
    *,
    characters: Collection[UUID],
    check: str,
    difficulty: int | None = None,
    text: str = "",
    outcome_shown: bool = True,
    secret: bool = False,
) -> Post:
    """In `secret` it is rolled at once, and nobody but the GM learns that there was a check."""
    gm = lock_as_gm(gm)
    scene = scene_of(gm, scene.pk)
    refuse_later_rolls(text, _("Dice in brackets go in a post, not in a call for a check."))
    asked = _asked(scene, characters, secret)
    plans = [
        Plan(roll_of(one, place), asked_check(gm.campaign, one, check)) for place, one in enumerate(asked, 1)
    ]
    for plan in plans:
        plan.roll.formula = check
    post = Post(scene=scene, by=gm, text=text)
    twins = twins_of(post, None, [plan.roll for plan in plans], secret=secret)
    alike = Challenge.objects.filter(post__in=twins, difficulty=difficulty, outcome_shown=outcome_shown)
    if twin := alike.first():
        return twin.post

    kind = kinds.WROTE_IN_SECRET if secret else kinds.CHECK_ASKED
    post.entry = record(gm.campaign, kind, by=gm, scene=scene, gm_only=secret)
    post.save()
    attach_pictures(gm, post)
    Challenge.objects.create(post=post, difficulty=difficulty, outcome_shown=outcome_shown)
    if secret:
        for plan in plans:
            cast_dice(gm, post, plan, difficulty)
    else:
        post.rolls.add(*(plan.roll for plan in plans), bulk=False)
        answer(gm, scene)
        cue(post, asked, check=True)
    return post


@transaction.atomic
def make_check(by: Member, post: Post, character: Key | None = None) -> None:
    """With no character, the GM rolls for all who are missing. A roll that has been made is left be."""
    by = lock(by)
    post = get_object_or_404(visible_posts(by), pk=post.pk, challenge__isnull=False)
    require_writer(by, post.scene)
    rolls = _missing(post.rolls.all())
    if character is None:
        require_gm(by)
    else:
        require_command(by, get_object_or_404(Character, key=character, rolls__post=post))
        rolls = rolls.filter(character__key=character)
    plans = [
        Plan(one, asked_check(by.campaign, one.character, one.formula)) for one in rolls if one.character
    ]
    if not plans:
        return
    for plan in plans:
        cast_dice(by, post, plan, post.challenge.difficulty)
    close_cues(post.scene, post.cues.filter(character__in=[plan.roll.character for plan in plans]))
    entry = record(by.campaign, kinds.CHECK_MADE, by=by, scene=post.scene, post=post.key)
    if not _missing(post.rolls.all()).exists():
        for gm in by.campaign.gms():
            # Not the post's lasting link: one that redirects would leave the notice unread.
            tell(entry, [gm], place_of(gm, post.scene, post.entry))


def _missing(rolls: QuerySet[Roll]) -> QuerySet[Roll]:
    return rolls.filter(events__isnull=True, character__isnull=False, character__deleted=None)


def _asked(scene: Scene, ids: Collection[UUID], secret: bool) -> list[Character]:
    asked = list(challengeable(scene).filter(pk__in=ids).equipped())
    if not asked or len(asked) != len(set(ids)):
        raise Invalid("not_in_cast", _("Choose who rolls among those in the scene."), field="characters")
    if not secret and any(one.npc for one in asked):
        raise Invalid("npc_asked", _("An NPC's check is rolled in secret."), field="characters")
    if not secret and scene.finished:
        raise Invalid("cannot_write", _("This scene is finished."))
    return asked
