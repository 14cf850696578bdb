"""A campaign from its making to its import, by programs that know only the docs and the API's answers."""

from io import BytesIO

import pytest

from accounts.models import User
from accounts.tokens import issue_token
from simulator import running
from simulator.queueing import claim_next
from tests.support.conformance import ConformingClient
from tests.support.listing import walk
from tests.support.rest import SYSTEMS, edit, ok

MOST_ROUNDS = 3
DOCTORS_SKILL = {"nsd20": "medicine", "edad_de_piedra": "healing"}  # Valle has no doctors


class Program:
    def __init__(self, name):
        token = issue_token(User.objects.create_user(name))
        self.api = ConformingClient(headers={"Authorization": f"Bearer {token}"})

    def get(self, route, **query):
        return ok(self.api.get(f"/api/v1/{route}", query))

    def all(self, route, **query):
        return walk(self.api, f"/api/v1/{route}", **query)

    def post(self, route, status=200, /, **body):
        return ok(self.api.post(f"/api/v1/{route}", body), status)

    def edit(self, route, **body):
        return ok(edit(self.api, f"/api/v1/{route}", body))


def gather(gm, player, system):
    """A campaign, and a player's armed hero, who is like the rule set's first creature."""
    rules = next(one for one in gm.get("rulesets/") if one["id"] == system)
    home = f"campaigns/{gm.post('campaigns/', 201, name='The ford', system=system)['id']}/"
    link = gm.post(f"{home}invitations/", 201, role="player", name="Iria")
    assert player.get(f"invitations/{link['token']}/")["name"] == "The ford"
    assert player.post(f"invitations/{link['token']}/accept/")["role"] == "player"

    model = rules["creatures"][0]
    hero = player.post(f"{home}characters/", 201, name="Ilduara", sheet=model["sheet"])
    route = f"characters/{hero['id']}/"
    player.post(f"{route}weapons/", 201, ref=rules["weapons"][0]["ref"])
    player.post(f"{route}armor/", 201, ref=rules["armor"][0]["ref"])
    player.post(f"{route}items/", 201, name="Rope", weight_kg=1.5)
    hero = player.edit(route, notes="Afraid of water")
    assert [one["kind"] for one in hero["gear"]] == ["weapons", "armor", "items"]
    assert player.edit(route, sheet=hero["sheet"])["version"] == hero["version"]
    return rules, home, hero["id"]


def tell(gm, player, home, hero):
    scene = gm.post(f"{home}scenes/", 201, title="At the ford", cast=[hero])["id"]
    gm.post(f"scenes/{scene}/posts/", 201, text="The river is high.", awaits=[hero])
    assert player.get(f"scenes/{scene}/")["awaits_you"]
    post = player.post(f"scenes/{scene}/posts/", 201, text="I wade in [[1d6+10]]", character=hero)
    assert 11 <= post["rolls"][0]["total"] <= 16
    check = player.get(f"characters/{hero}/checks/")["checks"][0]["id"]
    call = gm.post(f"scenes/{scene}/checks/", 201, characters=[hero], check=check, difficulty=10)
    assert player.post(f"posts/{call['id']}/roll/", character=hero)["check"]["awaited"] == []
    assert not player.get(f"scenes/{scene}/")["awaits_you"]
    return scene


def fight(gm, player, home, hero, scene, ref):
    fighters, recruits = [{"character": hero, "side": "Us"}], {"counts": {ref: 1}, "side": "Them"}
    state = gm.post(
        f"{home}encounters/", 201, name="Ambush", scene=scene, fighters=fighters, recruits=recruits
    )
    route = f"encounters/{state['id']}/"
    assert any(one["awaited"] for one in player.get("notices/")["notices"])
    simulation = gm.post(f"{home}simulations/", 201, encounter=state["id"], runs=3)
    running.run(claim_next())  # the worker's part
    assert gm.get(f"simulations/{simulation['id']}/")["findings"]

    while not state["decided"] and (number := state["round"]) <= MOST_ROUNDS:
        if hero in state["awaited"]:
            legal = player.get(f"{route}fighters/{hero}/actions/")
            assert legal["obstacle"] is None
            order = {"round": number, "character": hero, "actions": legal["orders"][0]["actions"]}
            assert player.post(f"{route}orders/appraise/", **order)["illegal"] is None
            state = player.post(f"{route}orders/", prose="For the ford!", **order)
        if state["round"] == number:
            state = gm.post(f"{route}resolve/", round=number)
        assert state["last_round"]["round"] == number
    assert len(player.all(f"{route}rounds/")) == state["round"] - 1

    # Back to the start, so that the rest does not hang on what the dice did.
    assert gm.post(f"{route}undo/", round=state["round"] - 1, back_to=1)["round"] == 1
    assert gm.post(f"{route}end/", round=1)["ended"]
    assert player.get(f"{route}dice/")["secret"]


def heal(gm, player, home, hero, system):
    def bed():
        return next(one for one in gm.get(f"{home}infirmary/")["beds"] if one["character"]["id"] == hero)

    whole, how = bed()["character"], {"how": "stamina"} if system == "valle" else {}
    gm.post(f"{home}panel/harm/", characters=[hero], amount="1", reason="A fall", **how)
    assert bed()["character"] != whole
    if skill := DOCTORS_SKILL.get(system):
        sheet = player.get(f"characters/{hero}/")["sheet"] | {"skills": {skill: 10}}
        doctor = player.post(f"{home}characters/", 201, name="Xoan", sheet=sheet)["id"]
        assert doctor in bed()["volunteers"]
        player.post(f"characters/{hero}/care/take-on/", doctor=doctor)
        assert len(bed()["attending"]) == 1
    else:
        assert bed()["volunteers"] == []

    clock = player.post(f"{home}routines/", characters=[hero], stretches=[])
    assert gm.get(f"{home}clock/preview/", days=1)["prospects"]
    later = gm.post(f"{home}clock/", days=14, start=clock["game_time"])
    assert later["game_time"] == clock["game_time"] + 14 * 24 * 3600
    assert bed()["character"] == whole


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_whole_campaign_is_run_through_the_api(db, monkeypatch, system):
    monkeypatch.setattr("simulator.running.NICENESS", 0)
    gm, player, heir = Program("gm"), Program("player"), Program("heir")
    rules, home, hero = gather(gm, player, system)
    followed = player.get(f"{home}chronicle/")
    entry = gm.post(f"{home}bestiary/", 201, like=rules["creatures"][0]["ref"], name="Lurker")
    scene = tell(gm, player, home, hero)
    fight(gm, player, home, hero, scene, entry["ref"])
    heal(gm, player, home, hero, system)

    events = followed["results"] + player.all(f"{home}chronicle/", cursor=followed["cursor"], limit=7)
    assert [one["id"] for one in events] == [one["id"] for one in player.all(f"{home}chronicle/")]
    kinds = {one["kind"] for one in events}
    assert kinds >= {"post.written", "check.made", "round.resolved", "fight.ended", "clock.advanced"}
    assert player.get(f"{home}search/", q="wade")["count"] == 1

    file = BytesIO(gm.api.get(f"/api/v1/{home}export/").getvalue())
    copy = ok(heir.api.post("/api/v1/campaigns/import/", {"file": file}, format="multipart"), 201)
    copied = f"campaigns/{copy['id']}/"
    told = [one["kind"] for one in gm.all(f"{home}chronicle/")]
    assert [one["kind"] for one in heir.all(f"{copied}chronicle/")][: len(told)] == told
    [link] = heir.all(f"{copied}invitations/")
    player.post(f"invitations/{link['token']}/accept/")
    assert player.all(f"{copied}characters/", mine=True)[0]["notes"] == "Afraid of water"
