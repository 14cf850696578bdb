"""Deleting only marks a row, so restoring it brings back all that hung from it."""

from collections.abc import Callable
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import Conflict
from campaign.access import visible_scenes
from campaign.actions.guards import lock, lock_as_gm, lock_character, require_gm
from campaign.actions.members import close_streams
from campaign.bin import binned_characters, binned_scenes, expiry
from campaign.chronicle import kinds
from campaign.chronicle.writing import announce, record
from campaign.heralds import herald
from campaign.models import Campaign, Character, Member, Scene
from campaign.operators import is_operator

# What must start again in a campaign that has stood still since that moment: the pace, and deadlines.
AFTER_RESTORING: list[Callable[[Campaign, datetime], None]] = []


@transaction.atomic
def delete_character(by: Member, character: Character) -> None:
    by, character = lock_character(by, character)
    require_out_of_fights(character)
    record(by.campaign, kinds.CHARACTER_DELETED, by=by, character=character, key=character.key)
    character.deleted = timezone.now()
    character.save(update_fields=["deleted"])


@transaction.atomic
def restore_character(by: Member, character_id: UUID) -> Character:
    """No game time has passed for it."""
    by = lock(by)
    character = get_object_or_404(binned_characters(by), pk=character_id)
    character.deleted = None
    character.save(update_fields=["deleted"])
    record(by.campaign, kinds.CHARACTER_RESTORED, by=by, character=character)
    return character


@transaction.atomic
def delete_scene(gm: Member, scene: Scene) -> None:
    gm = lock_as_gm(gm)
    scene = get_object_or_404(visible_scenes(gm), pk=scene.pk)
    require_no_fight(scene)
    scene.deleted = timezone.now()
    scene.save(update_fields=["deleted"])
    # The entry outlives the scene and its audience, so it is the GM's alone.
    record(gm.campaign, kinds.SCENE_DELETED, by=gm, gm_only=True, title=scene.title, key=scene.key)
    announce(gm.campaign, scene=scene)


@transaction.atomic
def restore_scene(gm: Member, scene_id: UUID) -> Scene:
    gm = lock_as_gm(gm)
    scene = get_object_or_404(binned_scenes(gm), pk=scene_id)
    scene.deleted = None
    scene.save(update_fields=["deleted"])
    record(gm.campaign, kinds.SCENE_RESTORED, by=gm, gm_only=True, title=scene.title)
    announce(gm.campaign, scene=scene)
    return scene


@transaction.atomic
def delete_campaign(gm: Member) -> None:
    gm = lock_as_gm(gm)
    campaign, members = gm.campaign, list(gm.campaign.members.current())
    campaign.deleted, campaign.anchored_at, campaign.due_at = timezone.now(), None, None
    campaign.save(update_fields=["deleted", "anchored_at", "due_at"])
    herald(record(campaign, kinds.CAMPAIGN_DELETED, by=gm), members, reverse("home"))
    for member in members:
        close_streams(member)


@transaction.atomic
def restore_campaign(gm: Member) -> None:
    binned = Campaign.objects.select_for_update().filter(deleted__gt=expiry())
    campaign = get_object_or_404(binned, pk=gm.campaign_id)
    members = campaign.members.current()
    if not is_operator(gm):
        gm = require_gm(get_object_or_404(members, pk=gm.pk))
    since, campaign.deleted = campaign.deleted, None
    assert since
    campaign.save(update_fields=["deleted"])
    herald(record(campaign, kinds.CAMPAIGN_RESTORED, by=gm), list(members), campaign.get_absolute_url())
    for start_again in AFTER_RESTORING:
        start_again(campaign, since)


def require_out_of_fights(character: Character) -> None:
    if character.fighting:
        message = _("%(name)s is in a fight, and can be deleted after it.")
        raise Conflict("fighting", message % {"name": character.name})


def require_no_fight(scene: Scene) -> None:
    if fight := scene.encounters.filter(ended=False).first():
        message = _("The fight “%(fight)s” is going on in this scene. End it first.")
        raise Conflict("fight_running", message % {"fight": fight.name})
