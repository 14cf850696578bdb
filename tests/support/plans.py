from campaign.bestiary import Muster
from combat.actions.planning import save_plan
from combat.plans import Lineup
from rulesets.core.state import Place


def prepare(table, name, counts, party=None, **more):
    """The patient, or the `party`, against so many of each entry."""
    places = [Place(key=one.key, side="Us") for one in party or [table.patient]]
    return save_plan(table.gm, Lineup(name, places, Place(key="", side="Them"), Muster(counts), **more))
