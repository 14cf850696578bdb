import json
from importlib.metadata import version

import pytest

pytestmark = pytest.mark.sqlite


def test_it_tells_its_version(unstarted_site):
    assert unstarted_site.run("--version").stdout == f"asalto {version('asalto')}\n"


@pytest.mark.parametrize("args", [["-1d1+3", "--json"], ["--json", "-1d1+3"], ["3", "-d1", "--json"]])
def test_an_expression_may_start_with_a_minus(unstarted_site, args):
    assert json.loads(unstarted_site.run("roll", *args).stdout)["total"] == 2


def test_rolling_loads_no_django_and_touches_no_data(unstarted_site):
    unstarted_site.env["PYTHONPROFILEIMPORTTIME"] = "1"
    imported = unstarted_site.run("roll", "2d6").stderr

    assert "rulesets.dice" in imported
    assert "django" not in imported
    assert not unstarted_site.data_dir.exists()


@pytest.mark.parametrize("port", ["-1", "65536", "eighty"])
def test_a_port_out_of_range_is_refused(unstarted_site, port):
    done = unstarted_site.run("serve", "--port", port)

    assert done.returncode == 2
    assert "from 0 to 65535" in done.stderr
