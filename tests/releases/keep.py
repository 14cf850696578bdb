"""Keeps a database as this checkout makes it, for later releases to upgrade.

    uv run python -m tests.releases.keep NAME

It holds the demo campaign of each rule set in mid-fight: round 1 resolved, round 2 resolved and undone. Each
has a scene with posts, a picture, a plan and a paused webhook. Its people are fiction and have no password,
token or session. The extra table `kept_cast` says who is who. Beside it go each campaign's export and the
site's backup, for later releases to import and restore. Only those hold the pictures' files. Last comes the
list of its public names, commands and routes, for later releases to keep.
"""

import lzma
import os
import secrets
import sys
from pathlib import Path

FOLDER = Path(__file__).parent
PROSE = "Steps into the open"  # as `live_in` has it


def keep(name):
    os.environ.pop("DATABASE_URL", None)
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # which make a temporary data directory
    from asalto.startup import load_and_migrate

    load_and_migrate()
    from django.db import connection

    from asalto.demo import with_samples
    from tests.releases.names import keep_names

    cast = [
        (system, part, row._meta.label, str(row.pk))
        for system in with_samples()
        for part, row in vars(_in_mid_fight(system)).items()
    ]
    _void_secrets()
    _keep_exports(name)
    _keep_backup(name)
    keep_names(FOLDER / f"{name}-names.json.xz")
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


def _keep_backup(name):
    from asalto.backup.saving import back_up

    os.environ["ASALTO_SECRET_KEY"] = secrets.token_hex()  # so that the backup holds no key
    back_up(FOLDER / f"{name}.backup.zip")


def _void_secrets():
    from accounts.models import User
    from campaign.models import Invitation
    from webhooks.models import Webhook

    User.objects.update(password="!")
    Invitation.objects.all().delete()
    Webhook.objects.update(secret="whsec_" + "A" * 32)


def _in_mid_fight(system):
    from tests.support.archives import live_in
    from tests.support.table import Table
    from webhooks.actions.keeping import add_webhook, send_test, set_active

    table = live_in(Table(system))
    webhook = add_webhook(table.gm, url="https://hooks.invalid/kept", name="Kept", language="en")
    send_test(table.gm, webhook.pk)
    set_active(table.gm, webhook.pk, False)
    return table


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    keep(sys.argv[1])
