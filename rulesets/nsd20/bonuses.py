"""The named modifiers at hand during one round: the GM's adjustments, and the feats ticked on orders."""

from collections.abc import Iterable

from rulesets.core.adjusting import Modifiers
from rulesets.core.documents import Key
from rulesets.core.interventions import Adjustment
from rulesets.core.totals import Modifier
from rulesets.nsd20.sheet import Feat


class Bonuses(Modifiers):
    def __init__(self, adjustments: Iterable[Adjustment]) -> None:
        super().__init__(adjustments)
        self.feats: dict[Key, list[Feat]] = {}

    def take(self, key: Key, on: str) -> list[Modifier]:
        """A feat counts once a round, so it is spent too."""
        taken = super().take(key, on) if self.adjustments else []
        if feats := self.feats.get(key):
            taken += [Modifier("", feat.value, text=feat.name) for feat in feats if feat.on == on]
            self.feats[key] = [feat for feat in feats if feat.on != on]
        return taken
