"""The end of what nobody restored. Each looks again under the lock, since a restore may have come first."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from campaign.bin import expiry
from campaign.chronicle import kinds
from campaign.models import Campaign, Character, Entry, PurgedEntry
from campaign.models.characters import fighting_on, resting


@transaction.atomic
def purge(campaign_id: UUID) -> None:
    campaign = Campaign.objects.select_for_update().filter(pk=campaign_id).first()
    if campaign is None:
        return
    if campaign.deleted and campaign.deleted <= expiry():
        campaign.delete()
        return
    scenes = list(campaign.scenes.filter(deleted__lte=expiry()).values_list("pk", flat=True))
    _mark_places(campaign.entries.filter(scene__in=scenes))
    campaign.scenes.filter(pk__in=scenes).delete()
    for character in campaign.characters.filter(deleted__lte=expiry(), purged=False):
        _strip(character)


def _strip(character: Character) -> None:
    """Its name and exposure stay, for the posts and rounds that tell of it."""
    for gear in (character.weapons, character.armor, character.items):
        gear.all().delete()
    history = character.entries.filter(scene=None).exclude(kind=kinds.CHARACTER_DELETED.key)
    _mark_places(history)
    history.delete()
    character.sheet, character.condition = {}, character.campaign.ruleset.condition_type().stored()
    character.routine, character.standing = resting(), fighting_on()
    character.notes, character.portrait, character.borrower = "", None, None
    character.level, character.experience, character.money = 1, 0, 0
    character.purged = True
    character.save()


def _mark_places(entries: QuerySet[Entry]) -> None:
    PurgedEntry.objects.bulk_create(
        PurgedEntry(**one) for one in entries.values("id", "campaign_id", "number")
    )
