import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.actions.campaigns import create_campaign
from tests.support.rest import SYSTEMS, of_campaign, ok, refused


def upload(api, campaign_id, contents, key=None, **fields):
    body = {"file": SimpleUploadedFile("cast", contents), **fields}
    url, headers = (
        f"/api/v1/campaigns/{campaign_id}/characters/import/",
        {"Idempotency-Key": key} if key else {},
    )
    return api.post(url, body, format="multipart", headers=headers)


@pytest.mark.parametrize(
    ("table", "extension"), list(zip(SYSTEMS, ["csv", "xlsx", "csv"], strict=True)), indirect=["table"]
)
def test_a_download_goes_into_another_campaign_after_a_dry_run_that_writes_nothing(table, extension):
    gm, other = (
        table.api(table.gm),
        create_campaign(table.gm.user, name="B", system=table.campaign.system).campaign,
    )
    url = of_campaign(table, f"characters/export/?extension={extension}")
    file = gm.get(url, headers={"Accept": "text/csv"}).content
    preview = ok(upload(gm, other.pk, file, dry_run=True))
    assert sorted(one["name"] for one in preview["cards"]) == sorted(
        map(str, table.campaign.characters.all())
    )
    assert not other.characters.exists()
    assert ok(upload(gm, other.pk, file))["new"] == preview["new"]
    assert other.characters.get(name=table.hero.name).sheet == table.hero.sheet
    assert ok(upload(gm, other.pk, file))["skipped"] == preview["new"]


def test_a_key_knows_a_file_by_its_contents(table):
    gm, here = table.api(table.gm), table.campaign.pk
    first, again = (upload(gm, here, b"name,max_res\nIria,9\n", "k") for _ in range(2))
    assert ok(first)["new"] == ok(again)["new"] == ["Iria"]
    assert upload(gm, here, b"name,max_res\nXoan,9\n", "k").status_code == 422


def test_every_cell_at_fault_is_named(table):
    answer = upload(table.api(table.gm), table.campaign.pk, b"name,max_res\nIria,lots\nXoan,few\n")
    assert refused(answer) == (400, "bad_spreadsheet", "file")
    assert [one["detail"][:5] for one in answer.json()["errors"]] == ["Row 2", "Row 3"]


def test_a_player_downloads_no_secret_and_uploads_nothing(table):
    player, url = table.api(table.player), of_campaign(table, "characters/export/")
    text = player.get(url).text
    assert [one.name in text for one in (table.hero, table.foe, table.lurker)] == [True, False, False]
    assert table.hero.name not in player.get(f"{url}?blank=true").text
    assert upload(player, table.campaign.pk, b"name\nIria\n").status_code == 403
    assert table.api(table.outsider).get(url).status_code == 404
