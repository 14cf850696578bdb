"""Being away, and lending a character. A round waits for neither an absent player nor a lender."""

from datetime import date, datetime, time, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign.access import current_member, plays, visible_character
from campaign.actions.guards import lock, require_control, require_gm
from campaign.chronicle import kinds
from campaign.chronicle.writing import record
from campaign.heralds import herald
from campaign.models import Character, Member, Role
from campaign.models.campaigns import MemberQuerySet

LONGEST_ABSENCE = timedelta(days=366)


@transaction.atomic
def set_away(by: Member, member_id: UUID, back_on: date | None) -> None:
    """They are awaited again as that day begins where they live. With no date, they are back now."""
    by = lock(by)
    member = absentee(by, member_id)
    until = None
    if back_on:
        today = timezone.localdate(timezone=member.zone)
        if not today < back_on <= today + LONGEST_ABSENCE:
            raise Invalid("bad_date", _("Pick a day after today, and within a year."), field="back_on")
        until = datetime.combine(back_on, time(), member.zone)
    if until == (member.away_until if member.away else None):
        return
    member.away_until = until
    member.save(update_fields=["away_until"])
    # A loan that was made for the absence lasts as long as it does.
    member.characters.filter(lent_until__gt=timezone.now()).update(lent_until=until or timezone.now())
    if back_on:
        record(by.campaign, kinds.AWAY, by=by, member=member.name, date=back_on.isoformat())
    else:
        record(by.campaign, kinds.BACK, by=by, member=member.name)


@transaction.atomic
def lend(by: Member, character: Character, borrower_id: UUID | None) -> None:
    """Until its player is back, if they are away, or else until either of the two ends the loan."""
    by = lock(by)
    character = visible_character(by, character.pk)
    if borrower_id or not plays(by, character):
        require_control(by, character)
    if borrower_id == (character.borrower_id if character.lent else None):
        return
    borrower = borrowers_of(character).filter(pk=borrower_id).first() if borrower_id else None
    if borrower_id and (borrower is None or character.npc):
        message = _("Only a player's character can be lent, and only to someone else who plays here.")
        raise Invalid("bad_loan", message, field="borrower")
    owner = character.owner
    character.borrower = borrower
    character.lent_until = owner.away_until if borrower and owner and owner.away else None
    character.save(update_fields=["borrower", "lent_until"])
    kind = kinds.LENT if borrower else kinds.RETURNED
    entry = record(by.campaign, kind, by=by, character=character, member=borrower.name if borrower else "")
    if borrower:
        herald(entry, [borrower], character.get_absolute_url())


def absentee(by: Member, member_id: UUID) -> Member:
    """Each marks their own absence, and the GM anyone's."""
    member = current_member(by.campaign, member_id)
    if member != by:
        require_gm(by)
    return member


def borrowers_of(character: Character) -> MemberQuerySet:
    seated = Member.objects.current().filter(campaign=character.campaign_id).exclude(user=None)
    return seated.exclude(role=Role.SPECTATOR).exclude(characters=character)
