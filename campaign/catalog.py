"""The gear that can be picked: a rule set's, named in the reader's language, and the campaign's armory."""

from django.db.models import QuerySet
from django.utils.text import capfirst

from campaign.models import ArmoryGear, Member, RuledGear
from campaign.rules import say
from rulesets.core.documents import Gear
from rulesets.core.ruleset import AnyRuleSet


def catalog(ruleset: AnyRuleSet, model: type[RuledGear]) -> dict[str, Gear]:
    return {
        listing.id: listing.gear.model_copy(update={"name": capfirst(say(listing.name))})
        for listing in model.catalog(ruleset)
    }


def armory(reader: Member, model: type[RuledGear]) -> dict[str, Gear]:
    return {row.key: row.in_rules() for row in shelf(reader, model)}


def shelf(reader: Member, model: type[RuledGear]) -> QuerySet[ArmoryGear]:
    """Players know only of the pieces that the GM has opened to them."""
    rows = reader.campaign.armory.filter(kind=model.KIND)
    return rows if reader.is_gm else rows.filter(shared=True)


def pickable(reader: Member, model: type[RuledGear]) -> dict[str, Gear]:
    return armory(reader, model) | catalog(reader.campaign.ruleset, model)
