from itertools import combinations

import pytest

from combat.actions.staging import station
from combat.line import ROW, WIDTH, battle_line
from combat.roster import roster
from rulesets.core.state import Place


def line_for(table, who):
    return battle_line(roster(table.battle(), who))


def bring(table, name, side, **spot):
    one = table.create(table.gm, name)
    station(table.gm, table.encounter, table.round, Place(key=one.key, side=side, **spot))


def test_there_is_no_line_until_there_are_positions_or_pairs(table):
    table.rig()
    assert line_for(table, table.gm) is None
    table.resolve()
    line = line_for(table, table.gm)
    assert line.links
    assert not line.axis


def test_opponents_face_each_other_across_the_line(table):
    table.rig()
    table.resolve()
    tokens = {token.fighter.glance.character: token for token in line_for(table, table.player).tokens}
    assert table.lurker not in tokens
    for token in tokens.values():
        assert all(tokens[foe].x != token.x for foe in token.fighter.opponents)


@pytest.mark.slow
def test_twenty_fighters_on_three_sides_each_get_a_token_of_their_own(table):
    table.rig()
    for number in range(15):
        bring(table, f"Wolf {number}", ("Wolves", "Bandits", "The caravan")[number % 3], at=number % 4 * 7)
    table.resolve()
    line = line_for(table, table.gm)
    assert len(line.tokens) == len(line.dots) == 20
    assert all(a.x != b.x or abs(a.y - b.y) >= ROW for a, b in combinations(line.tokens, 2))
    assert all(0 < x < WIDTH and 0 < y < line.axis for x, y, _ in line.dots)
    assert len(line.links) == len(table.campaign.ruleset.pairs(table.battle().state))


def test_a_hidden_npc_does_not_stretch_the_players_ruler(table):
    station(table.gm, table.encounter, 1, Place(key=table.foe.key, side="Bandits", at=10))
    before = line_for(table, table.player)
    station(table.gm, table.encounter, 1, Place(key=table.lurker.key, side="Bandits", at=300, height=4))
    assert line_for(table, table.player) == before
    assert line_for(table, table.gm).ticks[-1][1] == "300"
