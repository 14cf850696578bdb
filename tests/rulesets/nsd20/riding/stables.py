"""Ana on a horse, against an orc."""

from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.one_round import SWORD

TRAINED = {"ride": 0}


def mounted(weapons=(SWORD,), horse=(), orc=(), apart=0, orc_first=False, **ana):
    """Nothing here is a grave wound unless it is told to be."""
    tough = {"max_res": 99, "wound_threshold": 99}
    heroes = [fighter("ana", weapons, **tough | ana), fighter("horse", **tough | dict(horse))]
    foe = fighter("orc", initiative=5 if orc_first else -5, **tough | dict(orc))
    return fight(heroes, [foe], at={"orc": apart}, mounts={"ana": "horse"})


def is_riding(outcome):
    return outcome.state.fight.place("ana").mount == "horse"
