"""The gear that can be picked: a rule set's, named in the reader's language, and the campaign's armory."""

from django.utils.text import capfirst

from campaign.models import Member, RuledGear
from campaign.rules import say
from rulesets.core.documents import Gear
from rulesets.core.ruleset import AnyRuleSet


def catalog(ruleset: AnyRuleSet, model: type[RuledGear]) -> dict[str, Gear]:
    return {
        listing.id: listing.gear.model_copy(update={"name": capfirst(say(listing.name))})
        for listing in model.catalog(ruleset)
    }


def armory(reader: Member, model: type[RuledGear]) -> dict[str, Gear]:
    """Players know only of the pieces that the GM has opened to them."""
    rows = reader.campaign.armory.filter(kind=model.KIND)
    return {row.key: row.in_rules() for row in (rows if reader.is_gm else rows.filter(shared=True))}
