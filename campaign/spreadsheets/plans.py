"""What a file would add to a campaign as it is now. Nothing that is already there is changed or doubled."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from campaign.access import known_characters
from campaign.actions.gear import MOST_OF_A_KIND
from campaign.models import Character, Member
from campaign.spreadsheets.columns import KINDS
from campaign.spreadsheets.faults import Faults, brief
from campaign.spreadsheets.gear import Piece
from campaign.spreadsheets.intake import Batch, Draft, same_name

MOST_GIFTS = 300  # each is an edit of its own, which takes far longer to write


@dataclass
class Plan:
    new: list[Draft] = field(default_factory=list)
    gifts: dict[Character, list[Piece]] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)


def plan_for(gm: Member, batch: Batch) -> Plan:
    """Raises with all the file's faults, if it has any."""
    plan, faults = Plan(), Faults()
    faults.found += batch.faults.found
    present: defaultdict[str, list[Character]] = defaultdict(list)
    binned = set()
    for one in known_characters(gm).equipped():
        if one.deleted:
            binned.add(one.name)
        else:
            present[same_name(one.name)].append(one)

    drafts = {name: replace(one, gear=list(one.gear)) for name, one in batch.characters.items()}
    for owner, place, piece in batch.gear:
        if draft := drafts.get(same_name(owner)):
            draft.gear.append(piece)
        elif len(namesakes := present.get(same_name(owner), [])) != 1:
            several = _("Several characters are called “%(value)s”. Rename one first.")
            nobody = _("Nobody in the file or in the campaign is called “%(value)s”.")
            faults.add(place, (several if namesakes else nobody) % {"value": brief(owner)})
        elif same_name(piece.name) in (
            same_name(str(row)) for row in getattr(namesakes[0], piece.kind).all()
        ):
            message = _("%(name)s already has “%(gear)s”, so it is not added.")
            plan.remarks.append(message % {"name": namesakes[0].name, "gear": piece.name})
        else:
            plan.gifts.setdefault(namesakes[0], []).append(piece)

    for name, draft in drafts.items():
        if name in present:
            plan.skipped.append(draft.name)
            plan.remarks.append(_("%(name)s is already here, and stays unchanged.") % {"name": draft.name})
            continue
        plan.new.append(draft)
        _check_load(draft.gear, Counter(), faults)
        if draft.profile["npc"] and draft.name in binned:
            message = _("A deleted character was called %(name)s too, so the new one gets a number.")
            plan.remarks.append(message % {"name": draft.name})
    for character, pieces in plan.gifts.items():
        _check_load(pieces, Counter({kind: len(getattr(character, kind).all()) for kind in KINDS}), faults)
    if beyond := [piece for pieces in plan.gifts.values() for piece in pieces][MOST_GIFTS:]:
        message = _("A file can add at most %(limit)d pieces of gear to characters who are already here.")
        faults.add(beyond[0].place, message % {"limit": MOST_GIFTS})
    faults.refuse_if_any()
    plan.remarks = list(dict.fromkeys([*plan.remarks, *batch.remarks]))
    return plan


def _check_load(pieces: list[Piece], carried: Counter[str], faults: Faults) -> None:
    for piece in pieces:
        carried[piece.kind] += 1
        if carried[piece.kind] == MOST_OF_A_KIND + 1:
            message = _("A character can carry at most %(limit)d things of each kind.")
            faults.add(piece.place, message % {"limit": MOST_OF_A_KIND})
