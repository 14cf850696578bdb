import json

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
