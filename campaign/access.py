"""Who may see what. Pages, the API and live signals all ask here; a hidden thing answers as a missing one."""

from collections.abc import Collection
from uuid import UUID

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import get_language

from accounts.seats import Seat
from campaign import sight
from campaign.models import Campaign, Character, Entry, Exposure, Invitation, Member, Role, Scene
from campaign.models.campaigns import MemberQuerySet
from campaign.models.characters import CharacterQuerySet
from campaign.prepared import Meets, Prepared
from rulesets.core.narration import Narrator

Visitor = AbstractBaseUser | AnonymousUser

DELETION = sight.DELETION


def every_seat_of(user: Visitor) -> MemberQuerySet:
    """In deleted campaigns too. A token for one campaign has only that seat."""
    if not user.is_authenticated:
        return Member.objects.none()
    seats = Member.objects.current().filter(user=user.pk)
    if campaign := getattr(user, "confined_to", None):
        seats = seats.filter(campaign=campaign)
    return seats.select_related("campaign", "user")


def seats_of(user: Visitor) -> MemberQuerySet:
    return every_seat_of(user).filter(campaign__deleted=None)


def seats_by_campaign(user: Visitor) -> dict[UUID, Seat]:
    """For `accounts.seats`, which cannot import this."""
    rows = every_seat_of(user).values_list("campaign", "campaign__name", "role", "campaign__deleted")
    return {pk: Seat(name, role, role == Role.GM, bool(deleted)) for pk, name, role, deleted in rows}


def member_of(user: Visitor, campaign_id: UUID) -> Member:
    return get_object_or_404(seats_of(user), campaign=campaign_id)


def current_member(campaign: Campaign, member_id: UUID) -> Member:
    return get_object_or_404(campaign.members.current(), pk=member_id)


def invitation_for(token: str) -> Invitation:
    """Whoever has the token was given it."""
    invitations = Invitation.objects.select_related("campaign", "seat")
    return get_object_or_404(invitations, token=token, campaign__deleted=None)


def is_open_invitation(token: str) -> bool:
    """For `accounts.signing_up`, which cannot import this."""
    return Invitation.objects.filter(token=token, closed=None, campaign__deleted=None).exists()


def any_spectator(campaign: Campaign) -> Member:
    """A reader for what leaves the table. Never saved, so it has no character and is nobody's guest."""
    return Member(campaign=campaign, role=Role.SPECTATOR)


def known_characters(reader: Member) -> CharacterQuerySet:
    """Those whom the past may name: the deleted too, which may have no sheet left."""
    return reader.campaign.characters.filter(sight.known_to(reader.is_gm))


def visible_characters(reader: Member) -> CharacterQuerySet:
    return known_characters(reader).filter(deleted=None)


def character_for(user: Visitor, character_id: UUID) -> tuple[Member, Character]:
    reader = get_object_or_404(seats_of(user), campaign__characters=character_id)
    return reader, visible_character(reader, character_id)


def visible_character(reader: Member, character_id: UUID) -> Character:
    return get_object_or_404(visible_characters(reader).equipped(), pk=character_id)


def sees_numbers(reader: Member, character: Character) -> bool:
    return reader.is_gm or character.exposure == Exposure.OPEN


def controls(member: Member, character: Character) -> bool:
    """Whether they edit it and read its notes."""
    return member.is_gm or character.owner_id == member.pk


def plays(member: Member, character: Character) -> bool:
    """Whether it is theirs, or lent to them."""
    return member.pk == character.owner_id or (member.pk == character.borrower_id and character.lent)


def commands(member: Member, character: Character) -> bool:
    """Whether they give its orders."""
    return member.is_gm or plays(member, character)


def visible_scenes(reader: Member) -> QuerySet[Scene]:
    return reader.campaign.scenes.filter(sees_scene(reader))


def sees_scene(reader: Member, through: str = "") -> Meets:
    """A filter for scenes, or for rows that lead to one `through` a relation that is never null."""
    return _meets(sight.scene_rule(reader.is_gm), reader, through)


def scene_for(user: Visitor, scene_id: UUID) -> tuple[Member, Scene]:
    reader = get_object_or_404(seats_of(user), campaign__scenes=scene_id)
    return reader, get_object_or_404(visible_scenes(reader), pk=scene_id)


def visible_entries(reader: Member) -> QuerySet[Entry]:
    return reader.campaign.entries.filter(sees_entry(reader))


def sees_entry(reader: Member, through: str = "") -> Meets:
    """Likewise. Unlike `entry__in=visible_entries(reader)`, it looks only at those rows' own entries."""
    return _meets(sight.entry_rule(reader.is_gm), reader, through)


def _meets(rule: Prepared, reader: Member, through: str) -> Meets:
    return Meets(rule.given(sight.blanks_for(reader.pk, reader.campaign_id)), through)


def audience(scene: Scene | None, hearers: Collection[Character] | None = None) -> set[UUID] | None:
    """The members, besides the GM, who may read what is said there and to them. None for everyone."""
    members = None
    if scene and not scene.public:
        cast = list(scene.cast.filter(deleted=None))
        members = {one.owner_id for one in cast} | {one.borrower_id for one in cast if one.lent}
        members |= set(scene.guests.values_list("pk", flat=True))
    if hearers is not None:
        owners = {one.owner_id for one in hearers}
        members = owners if members is None else members & owners
    return None if members is None else {one for one in members if one}


def narrator_for(reader: Member) -> Narrator:
    characters = known_characters(reader).only("key", "name", "exposure", "campaign")
    return Narrator(
        wording=reader.campaign.ruleset.wording,
        language=get_language(),
        names={one.key: one.name for one in characters},
        open_sheets={one.key for one in characters if sees_numbers(reader, one)},
    )
