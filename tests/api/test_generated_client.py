import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from accounts.tokens import issue_token
from tests.support.site import PATIENCE

CONFIG = Path(__file__).parents[2] / "docs/api/client.yaml"


def run(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=5 * PATIENCE, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.slow
@pytest.mark.sqlite
def test_a_generated_client_plays_a_fight_to_its_end(table, serve, tmp_path):
    table.set_sheet(table.hero, max_res=500, wound_threshold=400, attack=60, strength=20)
    for foe in (table.foe, table.thug):
        table.set_sheet(foe, max_res=1)
    tokens = [issue_token(one.user) for one in (table.gm, table.player)]
    site, client, config = serve(), tmp_path / "asalto_client", tmp_path / "config.yaml"
    config.write_text(CONFIG.read_text() + "post_hooks: []\n")  # they only format the code

    options = ["--config", config, "--meta", "none", "--output-path", client, "--fail-on-warning"]
    run("-m", "openapi_python_client", "generate", "--url", f"{site.url}/api/v1/schema/", *options)
    paths = site.request("/api/v1/schema/").json()["paths"]
    operations = {one["operationId"] for methods in paths.values() for one in methods.values()}
    assert {one.stem for one in client.glob("api/*/[!_]*.py")} == operations

    script, env = Path(__file__).with_name("generated_fight.py"), os.environ | {"PYTHONPATH": str(tmp_path)}
    seen = json.loads(run(script, site.url, *tokens, table.encounter.pk, table.hero.pk, env=env))
    assert seen == {"ended": True, "orders": ["attack"], "sheet": "Nsd20Sheet", "export": True}
