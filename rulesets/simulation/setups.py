"""A fight as it is handed to the simulator: a snapshot that owes nothing to where it came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from rulesets.core.documents import Document, Key
from rulesets.core.errors import RuleError
from rulesets.core.phrases import _
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.standing import Standing
from rulesets.core.state import AnyCharacter, AnyState, Character, Fight, Place, State
from rulesets.registry import installed
from rulesets.simulation.luck import Luck


@dataclass(frozen=True, slots=True)
class Setup:
    title: str
    system: str
    state: AnyState  # with a fight in it, each run goes on from there
    places: tuple[Place, ...]
    surprised: tuple[Key, ...] = ()
    standing: Mapping[Key, Standing] = field(default_factory=dict)
    opened: bool = False  # the fight's round has had its opening, such as initiative
    hidden: tuple[Key, ...] = ()
    party: tuple[str, ...] = ()  # the sides whose convalescence matters; with none, all

    @property
    def rules(self) -> AnyRuleSet:
        return installed()[self.system]

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(place.side for place in self.places))

    @property
    def contenders(self) -> list[Place]:
        """Those who hold the field while they stand. A mount does not, even one that has lost its rider."""
        fight = self.state.fight or Fight(places=self.places)
        return [one for one in self.places if not fight.is_mount(one.key)]

    def under(self, options: Document, title: str) -> Self:
        return replace(self, title=title, state=replace(self.state, options=options))

    def check(self) -> None:
        """Raises RuleError for a fight that cannot be fought."""
        characters = self.state.characters
        if len({one.side for one in self.contenders if not self.rules.summary(characters[one.key]).down}) < 2:
            raise RuleError(_("There is no fight to simulate: it takes two sides with someone standing."))
        if not self.state.fight:
            self.rules.begin(self.state, self.places, self.surprised, Luck(""))

    def stored(self) -> dict[str, Any]:
        return {
            "title": self.title,
            "system": self.system,
            "characters": [_store(one) for one in self.state.characters.values()],
            "options": self.state.options.stored(),
            "fight": self.state.fight.stored() if self.state.fight else None,
            "places": [place.stored() for place in self.places],
            "surprised": list(self.surprised),
            "standing": {key: orders.stored() for key, orders in self.standing.items()},
            "opened": self.opened,
            "hidden": list(self.hidden),
            "party": list(self.party),
        }

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> Self:
        rules = installed()[stored["system"]]
        state: AnyState = State(
            {one["key"]: _load(rules, one) for one in stored["characters"]},
            rules.options_type.load(stored["options"]),
            rules.fight_type.load(stored["fight"]) if stored["fight"] else None,
        )
        return cls(
            title=stored["title"],
            system=stored["system"],
            state=state,
            places=tuple(map(Place.load, stored["places"])),
            surprised=tuple(stored["surprised"]),
            standing={key: Standing.load(orders) for key, orders in stored["standing"].items()},
            opened=stored["opened"],
            hidden=tuple(stored["hidden"]),
            party=tuple(stored["party"]),
        )


def _store(one: AnyCharacter) -> dict[str, Any]:
    """Without the routine: in a simulation, everyone rests after the fight."""
    return {
        "key": one.key,
        "name": one.name,
        "sheet": one.sheet.stored(),
        "condition": one.condition.stored(),
        "weapons": [weapon.stored() for weapon in one.weapons],
        "armor": [piece.stored() for piece in one.armor],
        "load_kg": one.load_kg,
    }


def _load(rules: AnyRuleSet, stored: Mapping[str, Any]) -> AnyCharacter:
    return Character(
        key=stored["key"],
        name=stored["name"],
        sheet=rules.sheet_type.load(stored["sheet"]),
        condition=rules.condition_type.load(stored["condition"]),
        weapons=tuple(map(rules.weapon_type.load, stored["weapons"])),
        armor=tuple(map(rules.armor_type.load, stored["armor"])),
        load_kg=stored["load_kg"],
    )
