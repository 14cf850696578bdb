"""Plays a fight to its end through the generated client. It runs without Django."""

import json
import sys
from uuid import UUID
from zipfile import is_zipfile

from asalto_client import AuthenticatedClient, models
from asalto_client.api.campaigns import export_campaign
from asalto_client.api.characters import get_character
from asalto_client.api.encounters import declare, end_fight, get_encounter, resolve_round

url, gm_token, player_token = sys.argv[1:4]
fight_id, hero_id = map(UUID, sys.argv[4:])
gm, player = (AuthenticatedClient(url, token) for token in (gm_token, player_token))


def after(answer):
    assert isinstance(answer, models.Encounter), answer
    return answer


fight, orders = after(get_encounter.sync(fight_id, client=player)), set()
while not fight.decided:
    number, hero = fight.round_, next(one for one in fight.fighters if one.id == hero_id)
    assert number < 20, fight.fighters
    if hero_id in fight.awaited:
        foes = [one for one in fight.fighters if one.side != hero.side and not one.down]
        attack = models.Nsd20AttackRequest(target=min(foes, key=lambda one: abs(one.at - hero.at)).id)
        order = models.OrderRequest(round_=number, character=hero_id, actions=[attack])
        fight = after(declare.sync(fight_id, client=player, body=order))
        orders |= {act.do for one in fight.fighters if one.order for act in one.order.actions}
    if fight.round_ == number:
        after(resolve_round.sync(fight_id, client=gm, body=models.RoundNumberRequest(round_=number)))
    fight = after(get_encounter.sync(fight_id, client=player))

fight = after(end_fight.sync(fight_id, client=gm, body=models.EndRequest(round_=fight.round_)))
sheet = get_character.sync(hero_id, client=player).sheet
export = is_zipfile(export_campaign.sync(fight.campaign, client=gm).payload)
print(
    json.dumps(
        {"ended": fight.ended, "orders": sorted(orders), "sheet": type(sheet).__name__, "export": export}
    )
)
