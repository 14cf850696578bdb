"""What an action does before it changes anything."""

from collections.abc import Callable, Iterable, Sequence
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Forbidden
from campaign.access import commands, controls, current_member, visible_character
from campaign.models import Campaign, Character, Member
from campaign.operators import is_operator, operator_in

# What must be brought up to date before anything else is written. The clock's pace adds itself here.
BEFORE_WRITING: list[Callable[[Campaign], None]] = []


def lock_campaign(campaign_id: UUID) -> Campaign:
    """The campaign as it is now, and ours alone until the transaction ends."""
    campaign = get_object_or_404(Campaign.objects.select_for_update(), pk=campaign_id, deleted=None)
    for catch_up in BEFORE_WRITING:
        catch_up(campaign)
    return campaign


def lock_campaigns(ids: Iterable[UUID]) -> None:
    """Binned or not, and always in one order, so that two who need several cannot wait for each other."""
    list(Campaign.objects.select_for_update().filter(pk__in=ids).order_by("pk").values_list("pk"))


def lock(member: Member) -> Member:
    """Locks the member's campaign, and reads the member again: they may have been removed meanwhile."""
    campaign = lock_campaign(member.campaign_id)
    if is_operator(member):
        return operator_in(campaign)
    return current_member(campaign, member.pk)


def lock_as_gm(member: Member) -> Member:
    return require_gm(lock(member))


def lock_character(member: Member, character: Character) -> tuple[Member, Character]:
    member = lock(member)
    character = visible_character(member, character.pk)
    require_control(member, character)
    return member, character


def require_gm(member: Member) -> Member:
    if not member.is_gm:
        raise Forbidden("gm_only", _("Only the GM can do that."))
    return member


def require_control(member: Member, character: Character) -> None:
    if not controls(member, character):
        raise _not_yours(character)


def require_command(member: Member, character: Character) -> None:
    if not commands(member, character):
        raise _not_yours(character)


def _not_yours(character: Character) -> Forbidden:
    message = _("%(name)s is not your character.") % {"name": character.name}
    return Forbidden("not_your_character", message, field="character")


def require_confirmation(edited: Sequence[Character], confirm: bool) -> None:
    """An undo must not discard a later change unawares."""
    if edited and not confirm:
        message = _("Changed since then: %(names)s. Confirm, and that change is undone as well.")
        raise Conflict("changed_since", message % {"names": ", ".join(map(str, edited))}, field="confirm")


def require_version(current: int | str, edited: int | str) -> None:
    if current != edited:
        raise Conflict(
            "edited_meanwhile",
            _("This changed while you were editing, so nothing was saved. Save again to overwrite it."),
        )
