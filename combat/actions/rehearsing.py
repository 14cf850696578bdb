"""Dry runs, and how a later request shows that it saw the same one."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from combat.battle import Battle


@contextmanager
def dry_run() -> Iterator[None]:
    """Whatever is written inside is rolled back, and with it the signals that wait for the commit."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:32]


def digest_of(battle: Battle) -> str:
    """Of all that decides how the open round falls and reads."""
    round_ = battle.round
    orders = {
        key: (one.actions, one.prose, one.ruling, one.changed, one.stays_hidden)
        for key, one in battle.orders.items()
    }
    fighters = [(one.sheet, one.condition, one.exposure, one.standing) for one in battle.fighters.values()]
    gear = [
        (one.load_kg, [piece.stored() for piece in (*one.weapons, *one.armor)])
        for one in battle.state.characters.values()
    ]
    return digest(round_.pk, round_.take, round_.fight, battle.state.options.stored(), orders, fighters, gear)
