"""Writes a campaign as it stands at one instant, a row at a time."""

from collections import defaultdict
from collections.abc import Iterator
from typing import IO, Any
from uuid import UUID
from zipfile import ZipFile

from django.utils.translation import gettext as _

from accounts.refusals import Conflict
from asalto.archive.cells import write_cell
from asalto.archive.container import Packer, encode
from asalto.archive.tables import TABLES, Table, picture_file
from asalto.archive.withholding import Withheld, stop_time
from asalto.snapshots import snapshot
from campaign.actions.guards import require_gm
from campaign.models import Campaign, Member, Picture
from healing.actions.pace import tick

BATCH = 200


def export_whole(campaign: Campaign, file: IO[bytes]) -> None:
    """For whoever runs the server, who can read its secrets anyway."""
    _export(campaign, file, None)


def export_for(gm: Member, file: IO[bytes]) -> None:
    _export(require_gm(gm).campaign, file, gm)


def _export(campaign: Campaign, file: IO[bytes], gm: Member | None) -> None:
    if campaign.anchored_at and not campaign.deleted:
        tick(campaign.pk)  # under a pace, the stored time lags behind the one shown
    with snapshot(), ZipFile(file, "w") as archive:
        packer, copy = Packer(archive), _Copy(campaign.pk, Withheld(gm) if gm else None)
        for table in TABLES:
            packer.add(table.file, copy.lines(table))
        for position, picture in enumerate(copy.rows[Picture].iterator(BATCH)):
            packer.add(picture_file(position), _image(picture), compress=False)
        packer.finish()


class _Copy:
    """A row names another by its position in that one's table."""

    def __init__(self, campaign_id: UUID, withheld: Withheld | None) -> None:
        self._campaign_id, self._withheld = campaign_id, withheld
        self.rows = {table.model: table.rows_of(campaign_id) for table in TABLES}
        if withheld:
            self.rows = {model: withheld.rows(rows) for model, rows in self.rows.items()}
        self._positions = {
            model: {pk: position for position, pk in enumerate(rows.values_list("pk", flat=True))}
            for model, rows in self.rows.items()
        }

    def lines(self, table: Table) -> Iterator[bytes]:
        lists = {name: self._listed(table, field) for name, field in table.lists.items()}
        for row in self.rows[table.model].values("pk", *table.columns).iterator(BATCH):
            pk = row.pop("pk")
            stop_time(table.model, row)
            if self._withheld:
                self._withheld.columns(table.model, pk, row)
            cells = {name: self._cell(table.columns[name], value) for name, value in row.items()}
            yield encode(cells | {name: sorted(listed.get(pk, ())) for name, listed in lists.items()})

    def _cell(self, field: Any, value: Any) -> Any:
        if field.is_relation and value is not None:
            return self._positions[field.related_model][value]
        return write_cell(field, value)

    def _listed(self, table: Table, field: Any) -> dict[UUID, list[int]]:
        owner, listed = field.m2m_field_name(), defaultdict(list)
        pairs = field.remote_field.through.objects.filter(**{f"{owner}__{table.path}": self._campaign_id})
        for pk, other in pairs.values_list(owner, field.m2m_reverse_field_name()):
            listed[pk].append(self._positions[field.related_model][other])
        return listed


def _image(picture: Picture) -> list[bytes]:
    try:
        with picture.file.open("rb") as image:
            return [image.read()]
    except OSError as error:
        message = _("The server cannot read the picture %(name)s, so nothing was exported: %(cause)s.")
        raise Conflict(
            "lost_picture", message % {"name": picture.file.name, "cause": error.strerror}
        ) from None
