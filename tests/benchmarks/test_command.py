import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.command import main


def test_the_attack_benchmark_plays_whole_fights_with_both_kinds_of_dice(capsys):
    main(["--json", "--quick", "attack"])

    attack = json.loads(capsys.readouterr().out)["attack"]
    assert attack["ratio"] == attack["seeded"]["ratio"]
    for dice in ("seeded", "keyed"):
        assert attack[dice]["attacks"] > attack[dice]["rounds"] > attack["fights"]


def test_an_unknown_benchmark_is_refused_with_the_known_ones(capsys):
    with pytest.raises(SystemExit):
        main(["parry"])

    assert "“parry”: choose from attack" in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.sqlite
@pytest.mark.before_release
def test_the_sites_benchmarks_run_on_their_samples_and_on_data_of_their_own(tmp_path):
    keys = ["fight_page", "resolve", "big_fight", "old_campaign", "dawn", "streams_memory"]
    theirs = {"ASALTO_DATA_DIR": str(tmp_path), "DATABASE_URL": f"sqlite:///{tmp_path}/site.sqlite3"}
    command = [sys.executable, "-m", "benchmarks", "--json", "--quick", *keys]
    printed = subprocess.check_output(command, env=os.environ | theirs, cwd=Path(__file__).parents[2])

    figures = json.loads(printed)
    assert list(figures) == keys
    assert all(one["ratio"] > 0 for one in figures.values())
    assert figures["resolve"]["nsd20"]["overt_events_a_round"] >= 10
    assert list(tmp_path.iterdir()) == []

    old, dawn = figures["old_campaign"], figures["dawn"]
    assert old["old"]["posts"] > old["young"]["posts"]
    assert old["ratio"] == max(page["ratio"] for page in old["pages"].values())
    for spread in ("one_campaign", "many_campaigns"):
        assert dawn[spread]["large"]["told"] > dawn[spread]["small"]["told"] > 0
    assert figures["streams_memory"]["streams_that_got_the_change"] == 8
