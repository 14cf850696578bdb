"""A moving mount's weight: behind its rider's blow, or against them on the point of a polearm."""

from rulesets.core.documents import Key
from rulesets.core.totals import Modifier
from rulesets.nsd20.blows.blow import Blow
from rulesets.nsd20.burden import strength_modifier
from rulesets.nsd20.gear import Kind
from rulesets.nsd20.round import Round
from rulesets.nsd20.stats import Stat


def momentum(round_: Round, blow: Blow) -> list[Modifier]:
    """What mounts add to a blow's damage. These are the mounts' own numbers."""
    if blow.weapon.ranged or not round_.has_riders():
        return []
    parts = []
    if (mount := round_.mount_of(blow.attacker)) and mount in round_.moved:
        parts.append(_weight(round_, "mount_weight", mount))
        feats = round_.fighters[mount].sheet.feats if blow.charging else ()
        parts += [Modifier("", feat.value, mount, feat.name) for feat in feats if feat.on is Stat.CHARGE]
    rider = round_.rider_of(blow.target) or blow.target
    if blow.weapon.kind is Kind.POLEARM and (mount := round_.mount_of(rider)):
        coming = rider in round_.paces and rider not in round_.acted
        if coming or mount in round_.moved:
            parts.append(_weight(round_, "oncoming_weight", mount))
    return parts


def _weight(round_: Round, source: str, mount: Key) -> Modifier:
    return Modifier(source, strength_modifier(round_.fighters[mount]), mount)
