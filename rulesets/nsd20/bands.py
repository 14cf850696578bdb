"""The four bands of a round. Within each, initiative decides."""

from enum import IntEnum, auto

from rulesets.core.documents import Key
from rulesets.nsd20.actions.base import Orders, Threat
from rulesets.nsd20.fight import fight_of, pair
from rulesets.nsd20.gear import Kind
from rulesets.nsd20.round import Round


class Band(IntEnum):
    SHOTS = auto()
    FIRST_CONTACT = auto()
    ORDINARY = auto()
    CLOSE_QUARTERS = auto()


_OF_POLEARMS = (Band.FIRST_CONTACT, Band.CLOSE_QUARTERS)

# The events that say why someone acts out of initiative order.
REASONS = {
    Band.SHOTS: "shoots_first",
    Band.FIRST_CONTACT: "polearm_first",
    Band.CLOSE_QUARTERS: "polearm_last",
}


def bands_of(round_: Round, orders: Orders) -> dict[Key, Band]:
    """Everyone's. The whole of an order goes with its attack."""
    return dict.fromkeys(round_.places, Band.ORDINARY) | _of_attackers(round_, orders)


def bands_after_split(round_: Round, orders: Orders, declared: dict[Key, Band]) -> dict[Key, Band]:
    """Whom a polearm strikes sets its band, and the split may have changed that."""
    polearms = {key: order for key, order in orders.items() if declared[key] in _OF_POLEARMS}
    return declared | _of_attackers(round_, polearms)


def _of_attackers(round_: Round, orders: Orders) -> dict[Key, Band]:
    bands = {}
    for key, order in orders.items():
        for action in order:
            if threat := action.threat(round_.fighters[key]):
                bands[key] = _band(round_, key, threat)
    return bands


def _band(round_: Round, key: Key, threat: Threat) -> Band:
    if threat.weapon.ranged:
        return Band.SHOTS if round_.options.ranged_first else Band.ORDINARY
    if threat.weapon.kind is not Kind.POLEARM:
        return Band.ORDINARY
    foe = round_.rider_of(threat.target) or threat.target
    if (given := round_.lines.opponents(key)) and foe not in given:
        foe = given[0]
    return Band.CLOSE_QUARTERS if pair(key, foe) in fight_of(round_.opening).pairs else Band.FIRST_CONTACT
