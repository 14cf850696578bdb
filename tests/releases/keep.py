"""Keeps a database as this checkout makes it, for later releases to upgrade.

    uv run python -m tests.releases.keep NAME

It holds the demo campaign of each rule set in mid-fight: round 1 resolved, round 2 resolved and undone. Its
people are fiction and have no password, token or session. The extra table `kept_cast` says who is who.
Beside it goes each campaign's export, for later releases to import.
"""

import lzma
import os
import sys
from pathlib import Path

FOLDER = Path(__file__).parent
PROSE = "Steps into the open"


def keep(name):
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # which make a temporary data directory
    from asalto.startup import load_and_migrate

    load_and_migrate()
    from django.db import connection

    from accounts.models import User
    from asalto.demo import with_samples

    cast = [
        (system, part, row._meta.label, str(row.pk))
        for system in with_samples()
        for part, row in vars(_in_mid_fight(system)).items()
    ]
    _keep_exports(name)
    User.objects.update(password="!")
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE kept_cast (system, part, model, pk)")
        cursor.executemany("INSERT INTO kept_cast VALUES (%s, %s, %s, %s)", cast)
        cursor.execute("VACUUM")
    connection.close()
    database = Path(connection.settings_dict["NAME"])
    (FOLDER / f"{name}.sqlite3.xz").write_bytes(lzma.compress(database.read_bytes()))


def _keep_exports(name):
    from asalto.archive.exporting import export_whole
    from campaign.models import Campaign

    for campaign in Campaign.objects.all():
        with (FOLDER / f"{name}-{campaign.system}.asalto.zip").open("wb") as file:
            export_whole(campaign, file)


def _in_mid_fight(system):
    from combat.actions.undoing import undo_round
    from tests.support.table import Table

    table = Table(system)
    table.attack(table.player, table.hero, table.foe, prose=PROSE)
    while table.round < 3:
        table.resolve()
    undo_round(table.gm, table.encounter, 2)
    return table


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    keep(sys.argv[1])
