from contextlib import suppress
from random import Random

import pytest
import yaml

from accounts.refusals import Refusal
from asalto.cli import main
from campaign.actions.campaigns import set_house_rules
from combat.actions import staging
from combat.actions.fights import end_fight
from combat.actions.ruling import rule_on_order
from combat.actions.undoing import undo_round
from combat.models import Status
from rulesets.core.state import Fate, Place
from rulesets.scenario.reader import read
from rulesets.scenario.runner import table_after

every_game = pytest.mark.parametrize("table", ["nsd20", "edad_de_piedra", "valle"], indirect=True)
ODD_NAME = "- no: {a} #&*'\"\n[ñ]"


def download(table):
    return table.read(table.gm, f"/fights/{table.encounter.pk}/scenario/")


def notes(text):
    return [line for line in text.splitlines()[1:] if line.startswith("#")]


def replays(text, tmp_path):
    (tmp_path / "fight.yaml").write_text(text, encoding="utf-8")
    return main(["replay", str(tmp_path / "fight.yaml")]) == 0


def play_a_round(table, chance):
    """The NPCs try anything that the game has; what is illegal is left to their standing orders."""
    battle = table.battle()
    kinds = [model.model_fields["do"].default for model in battle.ruleset.action_types]
    for one in (one for one in battle.fighters.values() if one.npc):
        action = {"do": chance.choice(kinds)}
        with suppress(Refusal):
            table.declare(table.gm, one, chance.choice([action, {**action, "target": table.hero.key}]))
    table.resolve()


@pytest.mark.slow
@every_game
def test_a_fight_with_all_that_a_gm_does_replays_to_its_real_results(table, tmp_path):
    chance, gm, fight = Random(1), table.gm, table.encounter
    stat = table.campaign.ruleset.adjuster.adjustable[0]
    play_a_round(table, chance)
    joiner = table.twin(table.foe, ODD_NAME)
    staging.station(gm, fight, table.round, Place(key=joiner.key, side="null"))
    staging.adjust(gm, fight, table.round, table.hero.pk, {"name": "yes: #1", "value": 3, "on": stat})
    play_a_round(table, chance)
    play_a_round(table, chance)
    undo_round(gm, fight, table.round - 1, confirm=True, fresh_dice=True)
    table.set_condition(table.archer, states=["prone"])
    table.set_sheet(table.hero, skills={"juggling": 3})
    staging.lift(gm, fight, table.round, table.battle().fight.adjustments[0].id)
    staging.withdraw(gm, fight, table.round, table.thug.pk)
    for _ in range(3):
        play_a_round(table, chance)

    text = download(table)
    assert notes(text) == [], text
    assert replays(text, tmp_path)
    replayed = {one.name: one for one in table_after(read(text)[0]).state.characters.values()}
    for one in table.battle().state.characters.values():
        rules = table.campaign.ruleset
        assert rules.summary(replayed[one.name]) == rules.summary(one)
    rounds = [step for step in yaml.safe_load(text)["steps"] if "round" in step]
    assert [len(step["expect"]) for step in rounds] == [
        len(one.characters) for one in fight.rounds.filter(status=Status.RESOLVED)
    ]

    fates = dict(zip(table.battle().fighters, [Fate.LEFT, Fate.DEAD] * 5, strict=False))
    end_fight(gm, fight, table.round, fates)
    ended = download(table)
    assert notes(ended) == [], ended
    assert replays(ended, tmp_path)
    assert main(["simulate", str(tmp_path / "fight.yaml"), "--runs", "2"]) == 0


def test_rulings_new_house_rules_and_an_order_whose_target_left_are_kept(table, tmp_path):
    table.rig()
    table.resolve()
    table.declare(table.player, table.hero, {"do": "free_form", "check": "strength"}, prose="He heaves.")
    rule_on_order(table.gm, table.encounter, 2, table.hero.pk, {"difficulty": 12, "text": "The cart tips."})
    table.declare(table.gm, table.foe, {"do": "move", "target": table.archer.key})
    staging.withdraw(table.gm, table.encounter, 2, table.archer.pk)
    table.campaign.refresh_from_db()
    set_house_rules(table.gm, {"initiative": "each_round"}, version=table.campaign.version)
    table.resolve()
    text = download(table)
    assert notes(text) == [], text
    assert all(word in text for word in ("The cart tips.", "unchecked:", "each_round"))
    assert replays(text, tmp_path)


def test_the_file_holds_no_secret_and_nothing_of_the_open_round_s_orders(table):
    before = download(table)
    table.attack(table.player, table.hero, table.foe, prose="A feint")
    assert download(table) == before
    assert table.encounter.secret not in before
    assert not any("round" in step for step in yaml.safe_load(before)["steps"])
    assert table.browser(table.player).get(f"/fights/{table.encounter.pk}/scenario/").status_code == 403


def test_a_result_that_the_rules_no_longer_give_is_told_in_a_comment(table, tmp_path):
    table.rig()
    table.resolve()
    round_ = table.encounter.last_resolved()
    round_.conditions[table.foe.key] = {**round_.characters[table.foe.key]["condition"], "res": 7}
    round_.save()
    text = download(table)
    (note,) = notes(text)
    assert table.foe.name in note
    assert "'res': 7" in note
    assert replays(text, tmp_path)
