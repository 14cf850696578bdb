"""A plan or a running fight as a set-up. No order and no secret of the dice goes into one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from accounts.refusals import Conflict
from campaign.models import Campaign, Character
from campaign.rules import state_of
from combat.battle import Battle
from combat.models import Encounter, Plan
from combat.plans import places_of, unveiled_by
from rulesets.core.documents import Key
from rulesets.core.standing import Standing
from rulesets.core.state import AnyState, Place
from rulesets.simulation.setups import Setup


def snapshot(source: Plan | Encounter) -> Setup:
    return _of_plan(source) if isinstance(source, Plan) else _of_fight(source)


def _of_plan(plan: Plan) -> Setup:
    """Without whoever has died, retired or been deleted since it was made."""
    campaign, listed = plan.campaign, places_of(plan)
    found = campaign.characters.filter(key__in=[one.key for one in listed], retired=False, deleted=None)
    fighters = {one.key: one for one in found.equipped() if not campaign.ruleset.summary(one.in_rules()).dead}
    places = [
        one if one.mount in fighters else one.model_copy(update={"mount": None})
        for one in listed
        if one.key in fighters
    ]
    setup = _setup(campaign, plan.name, state_of(campaign, fighters.values()), places, fighters)
    unveiled = unveiled_by(plan)
    return replace(
        setup,
        surprised=tuple(key for key in plan.surprised if key in fighters),
        hidden=tuple(key for key in setup.hidden if key not in unveiled),
    )


def _of_fight(encounter: Encounter) -> Setup:
    battle = Battle.load(encounter)
    if not battle.running:
        raise Conflict("fight_ended", _("That fight has ended, so there is nothing left to simulate."))
    state = replace(battle.state, fight=battle.fight.model_copy(update={"rulings": (), "changed": ()}))
    return _setup(encounter.campaign, encounter.name, state, battle.fight.places, battle.fighters)


def _setup(
    campaign: Campaign,
    title: str,
    state: AnyState,
    places: Sequence[Place],
    fighters: Mapping[Key, Character],
) -> Setup:
    return Setup(
        title=title,
        system=campaign.system,
        state=state,
        places=tuple(places),
        standing={key: Standing.load(one.standing) for key, one in fighters.items()},
        opened=state.fight is not None,
        hidden=tuple(key for key, one in fighters.items() if one.hidden),
        party=tuple(dict.fromkeys(place.side for place in places if not fighters[place.key].npc)),
    )
