import json
from copy import deepcopy
from functools import cache
from pathlib import Path

import pytest
import yaml

from rulesets.registry import installed
from rulesets.scenario import command as replay
from rulesets.simulation import command as simulate
from tests.fuzzing.commands import output_of
from tests.fuzzing.running import fuzz
from tests.fuzzing.spoiling import NUMBERS, WORDS, places_in, spoil_bytes, spoil_tree

pytestmark = pytest.mark.slow
SYNTAX = [
    b"&a ",
    b"*a",
    b"<<: ",
    b"!!set ",
    b"? ",
    b"\t",
    b"\n---\n",
    b"[" * 2000,
    rb'"\ud800"',
    b"\0",
    b"|\n",
]


@cache
def seeds(system):
    files = sorted((Path(__file__).parents[1] / "rulesets" / "scenarios").glob(f"{system[:4]}*.yaml"))
    scenarios = [one for file in files for one in yaml.load_all(file.read_bytes(), yaml.CBaseLoader) if one]
    return scenarios, list(places_in(scenarios))


def set_any_field(scenario, chance):
    """The rules' own bookkeeping too, which few seeds mention."""
    rules, who = installed()[scenario["system"]], chance.choice(list(scenario["characters"]))
    model, step = chance.choice(
        [
            (rules.sheet_type, lambda fields: {"set": {who: fields}}),
            (rules.condition_type, lambda fields: {"set": {who: {"memory": fields}}}),
            (rules.weapon_type, lambda fields: {"set": {who: {"weapons": [{"damage": "1d6"} | fields]}}}),
            (rules.armor_type, lambda fields: {"set": {who: {"armor": [fields]}}}),
            (rules.fight_type, lambda fields: {"memory": fields}),
            (rules.options_type, lambda fields: {"options": fields}),
        ]
    )
    key, number = chance.choice([who, "nobody"]), chance.choice(NUMBERS)
    value = chance.choice([number, number, number, True, key, [key], {key: number}, [], chance.choice(WORDS)])
    at = chance.randint(0, len(scenario["steps"]))
    scenario["steps"].insert(at, step({chance.choice(list(model.model_fields)): value}))


def spoiled_scenario(chance):
    scenarios, donors = seeds(chance.choice(["nsd20", "nsd20", "edad_de_piedra", "valle"]))
    scenario = deepcopy(chance.choice(scenarios)) | {"seed": "any"}
    for step in scenario["steps"]:
        for name in ("expect", "dice"):  # they would refuse most changes before the rules met them
            if chance.random() < 0.9:
                step.pop(name, None)
    if chance.random() < 0.4:
        set_any_field(scenario, chance)
    else:
        for _ in range(chance.randint(1, 2)):
            spoil_tree(scenario, chance, donors)
    content = yaml.dump(scenario, Dumper=yaml.CSafeDumper, sort_keys=False).replace(": ''\n", ":\n").encode()
    return spoil_bytes(content, chance, SYNTAX) if chance.random() < 0.1 else content


def scenario_works(content):
    if output_of(replay, content, "--language", "es") is None:
        return False
    json.dumps(json.loads(output_of(replay, content, "--json")), allow_nan=False)
    output_of(simulate, content, "--runs", "1", *(["--resume"] if len(content) % 2 else []))
    return True


def test_a_scenario_is_refused_or_replays_and_simulates():
    fuzz("scenario", spoiled_scenario, scenario_works, inputs=30)
