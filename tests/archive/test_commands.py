import json
from threading import Thread

import pytest
from django.db import connection

from asalto.archive.exporting import export_whole
from asalto.demo import create_demo
from campaign.models import Character
from tests.releases.keep import FOLDER
from tests.support.archives import imported, live_in, newcomer, parts_of, whole
from tests.support.table import Table


@pytest.mark.before_release
def test_the_commands_carry_a_campaign_to_a_running_site_and_back(table, site, tmp_path):
    (file := tmp_path / "in.zip").write_bytes(whole(live_in(table).campaign))
    made = json.loads(site.run("import", file, "--json").stdout)
    assert site.request(made["invitation"][made["invitation"].index("/join/") :]).status == 200
    assert site.run("export", made["campaign"], "out.zip").returncode == 0
    assert (site.cwd / "out.zip").read_bytes() == file.read_bytes()

    next((site.data_dir / "uploads/pictures").iterdir()).unlink()
    for command, cause in [
        (("export", made["campaign"], "out.zip"), "cannot read the picture"),
        (("export", "nonsense", "other.zip"), "No campaign has the id"),
        (("import", "missing.zip"), "No such file"),
    ]:
        failed = site.run(*command)
        assert (failed.returncode, failed.stdout, cause in failed.stderr) == (2, "", True)
    assert [one.read_bytes() for one in site.cwd.iterdir()] == [file.read_bytes()]


@pytest.mark.race
def test_an_export_is_of_one_instant_and_holds_up_no_writer(transactional_db, tmp_path):
    campaign = create_demo("en", ["nsd20"]).story.encounter.campaign
    before, renamed = whole(campaign), []

    def rename():
        renamed.append(Character.objects.update(name="Renamed"))
        connection.close()

    def write_meanwhile(execute, sql, *rest):
        if "gm_notes" in sql and not renamed:  # as the first table is written
            writer = Thread(target=rename)
            writer.start()
            writer.join()
        return execute(sql, *rest)

    with connection.execute_wrapper(write_meanwhile), (tmp_path / "file").open("wb") as file:
        export_whole(campaign, file)
    assert renamed[0] > 0
    assert parts_of((tmp_path / "file").read_bytes()) == parts_of(before)


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.asalto.zip")), ids=lambda file: file.name)
def test_the_export_of_an_earlier_release_imports_and_its_fight_goes_on(db, file):
    table = Table.__new__(Table)
    table.gm = imported(file.read_bytes(), newcomer())
    table.encounter = table.gm.campaign.encounters.get()
    table.resolve()
    assert table.round == 3
    assert table.encounter.name in table.read(table.gm, table.encounter)
