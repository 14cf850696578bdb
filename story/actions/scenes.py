from collections.abc import Collection, Iterable
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign import limits
from campaign.access import visible_scenes
from campaign.actions.guards import lock_as_gm, require_version
from campaign.chronicle.writing import announce, record
from campaign.models import Character, Member, Scene
from notify.actions import tell
from story import kinds
from story.access import cast_of
from story.actions.cues import close_cues
from story.models import Cue


@transaction.atomic
def begin_scene(
    gm: Member, *, title: str, cast: Collection[UUID], guests: Collection[UUID] = (), public: bool = False
) -> Scene:
    gm = lock_as_gm(gm)
    limits.SCENES.require_room(gm.campaign)
    scene = gm.campaign.scenes.create(title=title, public=public)
    _seat(scene, cast, guests)
    record(gm.campaign, kinds.SCENE_BEGAN, by=gm, scene=scene)
    return scene


@transaction.atomic
def edit_scene(
    gm: Member,
    scene: Scene,
    *,
    version: int,
    title: str,
    cast: Collection[UUID],
    guests: Collection[UUID] = (),
    public: bool = False,
    finished: bool = False,
) -> None:
    """Whoever it is opened to reads it from its start, whispers apart."""
    gm = lock_as_gm(gm)
    scene = scene_of(gm, scene.pk)
    require_version(scene.version, version)
    if stranded := scene.cast.exclude(pk__in=cast).filter(_in_its_fight(scene)).first():
        message = _("%(name)s is in this scene's fight, and must leave that first.") % {"name": stranded.name}
        raise Invalid("fighting", message, field="cast")
    announce(gm.campaign, scene=scene)  # to those who are about to lose it, too
    scene.title, scene.public, scene.finished = title, public, finished
    scene.version += 1
    scene.save()
    known = list(scene.cast.values_list("pk", flat=True))
    _seat(scene, cast, guests)
    cues = Cue.objects.filter(scene=scene)
    close_cues(scene, cues if finished else cues.exclude(character=None).exclude(character__in=cast))
    record(gm.campaign, kinds.SCENE_EDITED, by=gm, scene=scene)
    for newcomer in cast_of(scene).exclude(pk__in=known):
        entry = record(gm.campaign, kinds.SCENE_JOINED, by=gm, character=newcomer, scene=scene)
        tell(entry, filter(None, [newcomer.player]), scene.get_absolute_url())


def join_cast(scene: Scene, characters: Iterable[Character]) -> None:
    """For a fight, whose players must be able to read it."""
    known = set(scene.cast.all())
    if newcomers := [one for one in characters if not one.npc and one not in known]:
        scene.cast.add(*newcomers)
        scene.version += 1
        scene.save(update_fields=["version"])


def scene_of(locked: Member, scene_id: UUID) -> Scene:
    return get_object_or_404(visible_scenes(locked), pk=scene_id)


def _in_its_fight(scene: Scene) -> Q:
    return Q(fighting_since__isnull=False, encounters__scene=scene, encounters__ended=False)


def _seat(scene: Scene, cast: Collection[UUID], guests: Collection[UUID]) -> None:
    characters = scene.campaign.characters.filter(pk__in=cast, npc=False, deleted=None)
    members = scene.campaign.members.current().filter(pk__in=guests)
    if len(characters) != len(set(cast)):
        raise Invalid(
            "unknown_character", _("A cast is made of this campaign's player characters."), field="cast"
        )
    if len(members) != len(set(guests)):
        raise Invalid("unknown_member", _("A scene can be opened only to members."), field="guests")
    scene.cast.set([*characters, *scene.cast.exclude(deleted=None)])
    scene.guests.set(members)
