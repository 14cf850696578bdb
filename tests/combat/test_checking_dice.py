import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.template.loader import render_to_string

from asalto.cli import main
from campaign.models import Exposure
from combat.actions.declaring import declare
from combat.actions.fights import end_fight, start_fight
from combat.actions.undoing import undo_round
from combat.orders import read_actions
from rulesets.core.events import Event, Working, store_events
from rulesets.core.state import Place
from rulesets.core.totals import Modifier, Total
from tests.support.dice import fight_it_out, rollers, tamper

every_game = pytest.mark.parametrize("table", ["nsd20", "edad_de_piedra", "valle"], indirect=True)


def page(table):
    return f"/fights/{table.encounter.pk}/dice/"


def dice(table, who):
    return table.api(who).get(f"/api/v1/encounters/{table.encounter.pk}/dice/").json()["dice"]


def download(table, who, folder):
    path = folder / "dice.json"
    path.write_bytes(table.browser(who).get(f"{page(table)}download/").content)
    return path


def test_no_die_or_secret_is_given_until_the_fight_ends(table):
    table.resolve()
    shown = table.read(table.gm, page(table))
    file = table.browser(table.gm).get(f"{page(table)}download/")
    answer = table.api(table.gm).get(f"/api/v1/encounters/{table.encounter.pk}/dice/")

    assert table.encounter.fingerprint in shown
    assert 'class="die"' not in shown
    assert (file.status_code, answer.status_code, answer.json()["code"]) == (409, 409, "fight_running")
    assert table.encounter.secret not in shown + file.text + answer.text


@every_game
def test_the_gm_gets_every_die_and_each_download_passes_the_command(table, tmp_path, capsys):
    fight_it_out(table, 4)
    rounds = table.encounter.rounds.all()
    stored = sum(len(one.dice or []) + sum(len(faces) for _, faces in one.other_dice) for one in rounds)
    assert len(dice(table, table.gm)) == stored

    for who in (table.gm, table.player, table.spectator):
        path, listed = download(table, who, tmp_path), dice(table, who)
        assert json.loads(path.read_bytes())["dice"] == listed
        assert table.read(who, page(table)).count('class="die"') == len(listed)
        assert main(["check-dice", str(path)]) == 0
        assert f"All {len(listed)} dice match." in capsys.readouterr().out


@every_game
def test_a_die_changed_in_the_database_fails_the_command(table, tmp_path, capsys):
    fight_it_out(table)
    true = tamper(table, table.foe)
    assert main(["check-dice", str(download(table, table.gm, tmp_path)), "--json"]) == 1
    (false,) = json.loads(capsys.readouterr().out)["mismatches"]
    assert false["roller"] in rollers(table, table.foe)
    assert false["expected"] == true


@every_game
def test_players_get_the_rolls_of_open_sheets_and_none_of_a_veiled_npc(table):
    fight_it_out(table)
    party = {one.key for one in table.campaign.characters.filter(exposure=Exposure.OPEN)}
    party |= rollers(table, table.hero)
    assert dice(table, table.player) == [die for die in dice(table, table.gm) if die["roller"] in party]

    table.set_sheet(table.foe, {"exposure": Exposure.OPEN})
    assert rollers(table, table.foe) & {die["roller"] for die in dice(table, table.player)}


def test_a_hidden_attacker_is_not_even_in_the_save_that_it_caused(table):
    table.rig()
    table.set_sheet(table.hero, wound_threshold=1, attack=0)
    table.set_sheet(table.lurker, attack=60, strength=30, initiative=60)
    actions = read_actions(table.campaign.ruleset, [{"do": "attack", "target": table.hero.key}])
    for _ in range(6):  # a natural 1 may miss
        declare(table.gm, table.encounter, table.round, table.lurker.pk, actions, "", stays_hidden=True)
        table.resolve()
    fight_it_out(table, 0)

    assert any(table.lurker.key in die["action"] for die in dice(table, table.gm))
    seen = json.dumps(dice(table, table.player), ensure_ascii=False) + table.read(table.player, page(table))
    assert table.lurker.key not in seen
    assert table.lurker.name not in seen


def test_a_players_own_roll_is_left_out_where_the_log_keeps_it_secret(table):
    fight_it_out(table, 1)
    hero, foe, lurker = table.hero.key, table.foe.key, table.lurker.key

    def event(purpose, face, *more, target=None, derived=False):
        total = Total.of(hero, Modifier("", face, faces=(face,), derived=derived), *more)
        return Event("joins", hero, target, workings=(Working(purpose, total),))

    events = [
        event("check", 1),
        event("attack", 2, Modifier("", 0, foe), derived=True),  # a pool that the foe's trait resized
        event("resist", 1, target=lurker),
    ]
    rolled = [("check", 1), ("attack", 2), ("resist", 1), ("location", 3)]
    table.encounter.rounds.filter(number=1).update(
        events=store_events(events), dice=[[hero, purpose, "", 20, face] for purpose, face in rolled]
    )
    assert [die["purpose"] for die in dice(table, table.player) if die["scope"] == "round 1"] == ["check"]


def test_a_sides_initiative_is_shown_only_to_those_who_see_it_in_a_sum(table):
    end_fight(table.gm, table.encounter, 1, {})
    sides = {"Ours": table.hero, "Theirs": table.foe, "Unseen": table.lurker}
    places = [Place(key=one.key, side=side) for side, one in sides.items()]
    table.encounter = start_fight(table.gm, name="Again", places=places)
    fight_it_out(table, 0)

    assert {die["roller"] for die in dice(table, table.gm)} == set(sides)
    assert {die["roller"] for die in dice(table, table.player)} == {"Ours"}


def test_an_undone_round_and_its_fresh_dice_are_both_listed_and_its_opening_once(table, tmp_path):
    table.rig()
    table.resolve()
    undo_round(table.gm, table.encounter, 1)
    table.encounter.rounds.filter(status="open").update(take=1)
    fight_it_out(table, 1)

    listed = dice(table, table.player)
    assert {"round 1", "round 1, take 2"} <= {die["scope"] for die in listed}
    assert sum(die["purpose"] == "initiative" for die in listed) == 1
    titles = re.findall("<h2>(Round.*)</h2>", table.read(table.player, page(table)))
    assert titles == ["Round 1 (undone)", "Round 1 (with fresh dice)"]
    assert main(["check-dice", str(download(table, table.player, tmp_path))]) == 0


def test_a_round_that_kept_no_opening_dice_is_checked_without_them(table):
    table.rig()
    fight_it_out(table, 1)
    table.encounter.rounds.update(other_dice=[])
    assert {die["scope"] for die in dice(table, table.player)} == {"round 1"}


@pytest.mark.slow
def test_the_few_lines_of_the_page_and_the_manual_check_a_download(table, tmp_path):
    recipe = render_to_string("combat/recipe.txt", {"filename": "dice.json"})
    assert recipe in (Path(__file__).parents[2] / "docs/dice.md").read_text(encoding="utf-8")

    def verdict():
        download(table, table.gm, tmp_path)
        return subprocess.run([sys.executable, "-c", recipe], cwd=tmp_path, capture_output=True, text=True)

    fight_it_out(table)
    assert verdict().stdout == "OK\n"
    tamper(table, table.foe)
    assert "AssertionError: {'scope'" in verdict().stderr
