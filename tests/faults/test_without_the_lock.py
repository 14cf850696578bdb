"""The control of the race tests: they must notice when the lock is gone."""

import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.faults.processes import ROOT
from tests.support.site import PATIENCE

# The races that something other than the campaign's lock decides.
OTHER_GUARDS = {
    "tests/accounts/test_idempotency.py": "the unique index on the user and the key",
    "tests/accounts/test_signing_in.py": "the unique index on usernames",
    "tests/archive/test_commands.py": "the export's snapshot",
    "tests/faults/test_second_taps.py": "the unique index on the user and the key",
    "tests/notify/test_mail.py": "the mail turn, taken by one UPDATE",
    "tests/webhooks/test_delivering.py": "the webhook's lease, taken by one UPDATE",
}


def files_with_races():
    tests = (one for one in (ROOT / "tests").rglob("test_*.py") if one.name != "test_without_the_lock.py")
    return {one.relative_to(ROOT).as_posix() for one in tests if "pytest.mark.race" in one.read_text()}


@pytest.mark.postgres
@pytest.mark.slow
@pytest.mark.before_release
def test_every_race_for_the_campaigns_lock_fails_without_it(db, tmp_path):
    files, report = sorted(files_with_races() - set(OTHER_GUARDS)), tmp_path / "report.xml"
    options = ["-n0", "-m", "race", "--tb=line", "--assert=plain", f"--basetemp={tmp_path / 'inner'}"]
    plugins = ["-p", "tests.faults.unlocked", "-p", "no:cacheprovider"]
    subprocess.run(
        [sys.executable, "-m", "pytest", *options, *plugins, f"--junitxml={report}", *files],
        cwd=ROOT,
        env={name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")},
        timeout=3 * PATIENCE,
    )
    cases = list(ElementTree.parse(report).iter("testcase"))
    assert {one.get("classname").replace(".", "/") + ".py" for one in cases} == set(files)
    # A broken fixture would be an `error`.
    assert [one.get("name") for one in cases if [part.tag for part in one] != ["failure"]] == []
