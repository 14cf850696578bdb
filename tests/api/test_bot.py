import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from accounts.tokens import issue_token
from tests.support.site import PATIENCE

BOT = Path(__file__).parents[2] / "docs/api/bot.py"


@pytest.mark.slow
@pytest.mark.sqlite
def test_the_example_bot_gives_an_order_each_round_until_the_fight_ends(table, serve):
    table.rig()
    env = os.environ | {"ASALTO_TOKEN": issue_token(table.player.user)}
    headers = {"Authorization": f"Bearer {issue_token(table.gm.user)}", "Content-Type": "application/json"}
    site, route = serve(), f"/api/v1/encounters/{table.encounter.pk}/"

    def as_gm(verb, number):
        reply = site.request(
            f"{route}{verb}/", method="POST", body=json.dumps({"round": number}), headers=headers
        )
        assert reply.status == 200, reply.text
        return reply.json()

    command = [sys.executable, BOT, site.url, str(table.encounter.pk), str(table.hero.pk), "0.1"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as bot:
        try:
            for number in (1, 2):
                assert bot.stdout.readline() == f"Round {number}: order given\n"
                turns = as_gm("resolve", number)["last_round"]["turns"]
                (turn,) = (one for one in turns if one["name"] == table.hero.name)
                assert not turn["by_default"]
                assert any(table.foe.name in line["sentence"] for line in turn["lines"])
            assert bot.stdout.readline() == "Round 3: order given\n"
            as_gm("end", 3)
            assert bot.wait(PATIENCE) == 0
        finally:
            bot.kill()
