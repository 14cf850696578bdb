"""Weapons, armor and items: from the catalog by name, from their own numbers, or some of each."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign.actions.gear import MOST_OF_A_KIND
from campaign.rules import say
from campaign.spreadsheets.cells import bare
from campaign.spreadsheets.columns import KINDS, gear_columns, gear_type, spellings
from campaign.spreadsheets.faults import BadCell, Place, brief
from rulesets.core.ruleset import AnyRuleSet


@dataclass(frozen=True)
class Piece:
    kind: str
    name: str
    gear: Any  # the rule set's document, or an item's columns
    place: Place


class Armory:
    def __init__(self, ruleset: AnyRuleSet) -> None:
        self.ruleset = ruleset
        self.columns = {kind: gear_columns(ruleset, kind) for kind in KINDS}
        self._listings = {"weapons": ruleset.weapons, "armor": ruleset.armor, "items": ()}
        self._catalog = {
            (kind, bare(word)): {**listing.gear.model_dump(mode="json"), "name": capfirst(name)}
            for kind, listings in self._listings.items()
            for listing in listings
            for word, name in [
                (listing.id, str(listing.name)),
                *((one, one) for one in spellings(listing.name)),
            ]
        }

    def listed(self, kind: str, name: str) -> dict[str, Any]:
        """Its numbers, and its name as the catalog spells it in that language. Empty if it is not there."""
        return self._catalog.get((kind, bare(name)), {})

    def completed(self, kind: str, values: Mapping[str, Any]) -> tuple[dict[str, Any], int]:
        """With what the catalog adds, and how many pieces that makes."""
        own = dict(values)
        if not own.get("name"):
            raise BadCell(_("This row needs a name."))
        if gear_type(self.ruleset, kind) is None:
            return own, 1
        copies, listed = own.pop("quantity", 1), self.listed(kind, own["name"])
        if not 1 <= copies <= MOST_OF_A_KIND:
            raise BadCell(_("The quantity must be from 1 to %(limit)d.") % {"limit": MOST_OF_A_KIND})
        if len(own) > 1:
            return {**listed, **own}, copies
        if not listed:
            names = ", ".join(say(one.name) for one in self._listings[kind]) or "—"
            message = _("“%(value)s” is not in the catalog. Give its numbers, or pick from: %(choices)s.")
            raise BadCell(message % {"value": brief(own["name"]), "choices": names})
        return listed, copies
