"""Makes a new campaign from a file that nobody vouches for.

Rows are checked outside any transaction and stored in short ones, since SQLite blocks all writers. Until
the last step the campaign counts as deleted and has neither users nor links, so nobody can reach half of it.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import IO, Any

from django.conf import settings
from django.db import DataError, IntegrityError, transaction
from django.db.models import OuterRef, Subquery
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from asalto.archive.container import USUAL, Limits, Unpacker, damaged
from asalto.archive.images import store_image
from asalto.archive.rows import Read, Reader
from asalto.archive.tables import TABLES, Table, picture_file
from asalto.archive.trial import try_out
from campaign.batches import batches
from campaign.limits import OF_A_CAMPAIGN, require_room_for_campaign
from campaign.models import Campaign, Invitation, Member, Picture, Role
from combat.models import Round
from story.models import Cue, Post
from story.pictures import require_room_for_pictures

BATCH = 250


def import_campaign(file: IO[bytes], user: User | None, limits: Limits = USUAL) -> Member:
    """Gives back the GM's seat: the user's, or with no user one that awaits its invitation."""
    with arriving(file, limits) as open_table:
        return open_table(user)


@contextmanager
def arriving(file: IO[bytes], limits: Limits = USUAL) -> Iterator[Callable[[User | None], Member]]:
    """Does the slow part, and gives the short last step. Unless that is taken, nothing is left behind."""
    import_module(settings.ROOT_URLCONF)  # loads every app's pages, and so their kinds of entry
    arrival = _Arrival(Unpacker(file, limits))
    try:
        campaign = arrival.store()
        if limits.counted:
            _require_within_limits(campaign)
        try_out(campaign)
        yield partial(_open_table, campaign)
    except BaseException:
        arrival.discard()
        raise
    if campaign.deleted:
        arrival.discard()


class _Arrival:
    def __init__(self, parts: Unpacker) -> None:
        self._parts, self._reader = parts, Reader(parts)
        self._campaign = Campaign._base_manager.filter(pk=self._reader.campaign_id)
        self._pictures: list[Picture] = []
        self._stored: set[type] = set()
        self._pending: list[tuple[Table, Any, dict[str, Any]]] = []  # pointers to rows yet to come
        self._pairs: dict[Any, list[Any]] = {}
        self._revision = 0

    def store(self) -> Campaign:
        for table in TABLES:
            rows = self._prepared(table, self._reader.rows(table))
            self._insert(table.model, rows, table.file)
            self._stored.add(table.model)
        for table, pk, pointers in self._pending:
            table.model._base_manager.filter(pk=pk).update(**pointers)
        for through, pairs in self._pairs.items():
            self._insert(through, (through(**pair) for pair in pairs), through._meta.label_lower)
        of_its_post = Subquery(Post.objects.filter(pk=OuterRef("post")).values("scene"))
        Cue.objects.filter(post__scene__campaign=self._reader.campaign_id).update(scene=of_its_post)
        return self._campaign.get()

    def discard(self) -> None:
        for picture in self._pictures:
            picture.file.delete(save=False)
        self._campaign.delete()

    def _prepared(self, table: Table, reads: Iterable[Read]) -> Iterator[Any]:
        pointers = [one for one in table.columns.values() if one.is_relation]
        ahead = [one.attname for one in pointers if one.related_model not in self._stored]
        for position, read in enumerate(reads):
            row = read.row
            if later := {name: getattr(row, name) for name in ahead if getattr(row, name)}:
                self._pending.append((table, row.pk, later))
                vars(row).update(dict.fromkeys(later))
            for name, others in read.lists.items():
                field = table.lists[name]
                owner, other = f"{field.m2m_field_name()}_id", f"{field.m2m_reverse_field_name()}_id"
                pairs = self._pairs.setdefault(field.remote_field.through, [])
                pairs += ({owner: row.pk, other: one} for one in others)
            match row:
                case Campaign():
                    row.deleted, self._revision = timezone.now(), row.revision
                case Round():
                    row.checked = self._revision  # the sweep has no business here until something happens
                case Picture():
                    store_image(row, picture_file(position), self._parts.read(picture_file(position)))
                    self._pictures.append(row)
            yield row

    @staticmethod
    def _insert(model: Any, rows: Iterable[Any], where: str) -> None:
        for batch in batches(rows, BATCH):
            try:
                with transaction.atomic():
                    model._base_manager.bulk_create(batch)
            except IntegrityError as error:
                cause = _("it repeats something that must be unique.")
                raise damaged(where, f"{cause} ({error})") from error
            except DataError as error:
                raise damaged(where, error) from error


def _require_within_limits(campaign: Campaign) -> None:
    for limit in OF_A_CAMPAIGN:
        limit.require_within(campaign)
    require_room_for_pictures(campaign, count=0, size=0)


@transaction.atomic
def _open_table(campaign: Campaign, user: User | None) -> Member:
    """It records nothing and renames nobody: the campaign is the one that was exported."""
    if user:
        require_room_for_campaign(user)
    seats = list(campaign.members.current())
    gms = [seat for seat in seats if seat.role == Role.GM]
    gm = next((seat for seat in gms if user and seat.name == user.username), gms[0])
    gm.user = user
    gm.save(update_fields=["user"])
    Invitation.objects.bulk_create(
        Invitation(campaign=campaign, role=seat.role, seat=seat) for seat in seats if seat.user is None
    )
    campaign.deleted = None
    campaign.save(update_fields=["deleted"])
    return gm
