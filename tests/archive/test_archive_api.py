import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from asalto.archive import importing
from campaign.models import Campaign
from tests.support.rest import SYSTEMS, of_campaign, ok, refused


def exported(table):
    answer = table.api(table.gm).get(of_campaign(table, "export/"), headers={"Accept": "application/zip"})
    assert (answer.status_code, answer["Content-Type"]) == (200, "application/zip")
    return answer.getvalue()


def upload(table, contents, key="k"):
    body, headers = {"file": SimpleUploadedFile("a.zip", contents)}, {"Idempotency-Key": key}
    return table.api(table.outsider).post("/api/v1/campaigns/import/", body, "multipart", headers=headers)


@pytest.mark.parametrize("table", SYSTEMS, indirect=True)
def test_an_export_becomes_one_new_campaign_however_often_it_is_retried(table):
    file = exported(table)
    copy = ok(upload(table, file), 201)
    assert (copy["name"], copy["role"]) == (table.campaign.name, "gm")
    assert len(copy["characters"]) == table.campaign.characters.count()
    assert ok(upload(table, file), 201) == copy
    assert upload(table, file + b"x").status_code == 422
    assert Campaign._base_manager.count() == 2


def test_a_file_is_checked_outside_the_transaction_of_its_key(table, monkeypatch):
    depths, try_out = [], importing.try_out
    monkeypatch.setattr(
        importing, "try_out", lambda one: (depths.append(len(connection.atomic_blocks)), try_out(one))
    )
    ok(upload(table, exported(table)), 201)
    assert depths == [len(connection.atomic_blocks)]


def test_a_refused_import_leaves_nothing(table):
    assert refused(upload(table, b"not a zip"))[::2] == (400, "file")
    assert refused(upload(table, exported(table), key="ñ"))[:2] == (400, "bad_idempotency_key")
    with importing.arriving(SimpleUploadedFile("a.zip", exported(table))):
        pass  # as when a twin request answers first
    assert Campaign._base_manager.count() == 1


def test_only_the_gm_exports(table):
    people = (table.player, table.spectator, table.outsider)
    assert [table.api(one).get(of_campaign(table, "export/")).status_code for one in people] == [
        403,
        403,
        404,
    ]
