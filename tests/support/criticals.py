from itertools import count

from campaign.access import narrator_for
from combat.appeals import open_appeals
from combat.models import Status
from rulesets.dice.sources import KeyedDice


def appeals_for(table, who):
    return open_appeals(table.encounter.rounds.filter(status=Status.RESOLVED).last(), who, narrator_for(who))


def play_until_critical(table):
    """The hero alone strikes, round after round. Gives the foe's RES before the critical."""
    table.set_sheet(table.foe, max_res=9999, wound_threshold=9999)
    table.set_sheet(table.hero, attack=60, strength=20)
    for one in (table.foe, table.thug):
        table.set_condition(one, states=["dazed"])
    while True:
        res = table.res(table.foe)
        table.attack(table.player, table.hero, table.foe)
        table.declare(table.second, table.archer)
        if appeals_for(table, table.gm):
            return res
        _load_a_20(table)


def _load_a_20(table):
    """Changes the fight's secret to one with which the hero's last attack, made again, shows a 20."""
    last, now = table.encounter.rounds.get(number=table.round - 1), table.battle().round
    die = next(one[:3] for one in last.dice if one[:2] == [table.hero.key, "attack"])
    secrets = (f"{number:064x}" for number in count())
    table.encounter.secret = next(
        one for one in secrets if KeyedDice(one, now.scope).face_at(*die, 0, 20) == 20
    )
    table.encounter.save(update_fields=["secret"])
