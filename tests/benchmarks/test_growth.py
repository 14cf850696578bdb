import json
import subprocess
import sys

import pytest


@pytest.mark.slow
@pytest.mark.sqlite
def test_the_benchmarks_of_growth_run_on_their_samples():
    command = [
        sys.executable,
        "-m",
        "benchmarks",
        "--json",
        "--quick",
        "old_campaign",
        "dawn",
        "streams_memory",
    ]
    figures = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)

    old, dawn = figures["old_campaign"], figures["dawn"]
    assert old["old"]["posts"] > old["young"]["posts"]
    assert old["ratio"] == max(page["ratio"] for page in old["pages"].values())
    for spread in ("one_campaign", "many_campaigns"):
        assert dawn[spread]["large"]["told"] > dawn[spread]["small"]["told"] > 0
    assert figures["streams_memory"]["streams_that_got_the_change"] == 8
