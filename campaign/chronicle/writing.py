"""Appending to the chronicle, in the transaction that makes the change."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from django.db import transaction
from django.utils.translation import gettext as _

from campaign import live
from campaign.access import audience
from campaign.models import Campaign, Character, Entry, Exposure, Member, Scene
from campaign.operators import is_operator

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

VERSION = 1
KINDS: dict[str, "Kind"] = {}


@dataclass(frozen=True)
class Kind:
    """A kind of entry. Its sentence may use `by`, `character`, `scene` and whatever was recorded with it."""

    key: str
    sentence: "StrOrPromise"
    routine: bool = False  # left out of the campaign's front page
    told_by_events: bool = False  # its sentence shows only where none of its events can
    routine_for_npcs: bool = False  # left out of the front page when it is about an NPC

    def __post_init__(self) -> None:
        KINDS[self.key] = self


def record(
    campaign: Campaign,
    kind: Kind,
    *,
    by: Member | None,
    character: Character | None = None,
    gm_only: bool = False,
    scene: Scene | None = None,
    hearers: Collection[Character] | None = None,
    **data: Any,
) -> Entry:
    """The campaign must be locked, which numbers its entries in the order of their commits.

    With `hearers` it is a whisper, which their players and the GM alone can read.
    """
    if is_operator(by):
        by, data = None, {**data, "by_operator": True}
    campaign.revision += 1
    campaign.save(update_fields=["revision"])
    announce(campaign, gm_only=gm_only or bool(character and character.hidden), scene=scene, hearers=hearers)
    entry = campaign.entries.create(
        number=campaign.revision,
        kind=kind.key,
        by=by,
        character=character,
        gm_only=gm_only,
        scene=scene,
        whispered=hearers is not None,
        game_time=campaign.game_time,
        data={"version": VERSION, **data},
    )
    if hearers:
        entry.hearers.set(hearers)
    return entry


def record_each(
    campaign: Campaign, kind: Kind, told: Sequence[tuple[Character, dict[str, Any]]]
) -> list[Entry]:
    """What befell each character, by nobody's hand, in one write. If its numbers are secret, so is that."""
    entries = [
        Entry(
            campaign=campaign,
            number=number,
            kind=kind.key,
            character=character,
            gm_only=character.exposure != Exposure.OPEN,
            game_time=campaign.game_time,
            data={"version": VERSION, **data},
        )
        for number, (character, data) in enumerate(told, campaign.revision + 1)
    ]
    if entries:
        campaign.revision += len(entries)
        campaign.save(update_fields=["revision"])
        announce(campaign, gm_only=all(one.gm_only for one in entries))
    return Entry.objects.bulk_create(entries, batch_size=500)


def author_of(entry: Entry) -> str:
    if entry.data.get("by_operator"):
        return _("The site's operator")
    return entry.by.name if entry.by else ""


def announce(
    campaign: Campaign,
    *,
    gm_only: bool = False,
    scene: Scene | None = None,
    hearers: Collection[Character] | None = None,
) -> None:
    """Open pages hear of a change only once it is saved."""
    members = None if gm_only else audience(scene, hearers)
    among = None if members is None else {str(one) for one in members}
    transaction.on_commit(partial(live.announce, str(campaign.pk), gm_only=gm_only, members=among))
