"""The zip around a workbook. A few bytes in it can stand for very many, so all that is read is counted."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.utils.translation import gettext as _

from campaign.spreadsheets.delimited import not_a_spreadsheet
from campaign.spreadsheets.faults import BadSpreadsheet, unreadable

MOST_UNPACKED_BYTES = 10_000_000
MOST_READINGS = 4  # a sheet is read for its size, its cells and its merged ranges


def too_large() -> BadSpreadsheet:
    return unreadable(_("This workbook is too large. Copy the characters and their gear to a new one."))


class Allowance:
    def __init__(self, most: int) -> None:
        self._left = most

    def spend(self, amount: int = 1) -> None:
        self._left -= amount
        if self._left < 0:
            raise too_large()


def unpacked(data: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(data)) as archive:
        if sum(one.file_size for one in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise too_large()
        parts = {}
        for one in archive.infolist():
            # zipfile inflates past a false declared size: the other methods always, and these if not told it.
            if one.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise not_a_spreadsheet()
            with archive.open(one) as part:
                parts[one.filename] = part.read(one.file_size)
    return parts


class MeteredZip(BytesIO):
    """It can be read only a few times over: a workbook may list one part as thousands of sheets."""

    def __init__(self, parts: dict[str, bytes]) -> None:
        super().__init__()
        with ZipFile(self, "w") as archive:
            for name, part in parts.items():
                archive.writestr(name, part)
        self._allowance = Allowance(MOST_READINGS * self.tell())

    def read(self, size: int | None = -1, /) -> bytes:
        self._allowance.spend(len(piece := super().read(size)))
        return piece
