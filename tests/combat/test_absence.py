from datetime import date

import pytest
from django.urls import reverse

from accounts.models import User
from campaign.actions.absence import lend, set_away
from campaign.actions.campaigns import set_house_rules
from campaign.actions.characters import create_character
from campaign.actions.invitations import accept_invitation, invite
from campaign.actions.members import remove_member
from campaign.models import Role
from combat.actions.fights import end_fight, start_fight
from combat.actions.staging import withdraw
from combat.models import Pause
from combat.orders import store_actions
from combat.tempo import Tempo
from rulesets.core.state import Place
from tests.support.forms import submit

FRIDAY = date(2027, 1, 15)
EVERY_GAME = pytest.mark.parametrize("table", ["nsd20", "edad_de_piedra", "valle"], indirect=True)


@pytest.fixture
def fight(realtime, table):
    table.rig()
    return table


def test_someone_away_is_not_awaited_or_told_until_they_are_back(realtime, fight):
    set_away(fight.second, fight.second.pk, FRIDAY)
    fight.attack(fight.player, fight.hero, fight.foe)
    assert (fight.round, fight.asked(fight.second)) == (2, [])
    assert "round.resolved" not in fight.told(fight.second)
    fight.set_tempo(deadline_hours=200)
    realtime.wait(days=4)
    assert fight.asked(fight.second) == ["call.orders"]


def test_marking_the_last_awaited_player_away_lets_the_round_resolve(realtime, fight):
    fight.attack(fight.player, fight.hero, fight.foe)
    page = fight.browser(fight.gm).get(reverse("away", args=[fight.campaign.pk, fight.second.pk]))
    assert "Pick a day after today" in submit(page, "back_on", {"back_on": "2027-01-11"}).text
    submit(page, "back_on", {"back_on": "2027-01-15"})
    realtime.wait(seconds=5)
    assert fight.round == 2
    assert "is away until Jan. 15, 2027" in fight.read(fight.player, fight.campaign)


def test_a_player_cannot_mark_another_away_or_lend_their_character(fight):
    api = fight.api(fight.player)
    away = api.post(
        f"/api/v1/campaigns/{fight.campaign.pk}/members/{fight.second.pk}/away/", {"back_on": FRIDAY}
    )
    loan = api.post(f"/api/v1/characters/{fight.archer.pk}/loan/", {"borrower": fight.player.pk})
    assert (away.status_code, loan.status_code) == (403, 403)
    for nobody in (fight.spectator, fight.player):
        assert (
            api.post(f"/api/v1/characters/{fight.hero.pk}/loan/", {"borrower": nobody.pk}).status_code == 400
        )


def test_a_borrower_gives_the_orders_but_does_not_edit_and_the_loan_ends_with_the_absence(realtime, fight):
    fight.set_tempo(deadline_hours=None)
    page = fight.browser(fight.second).get(reverse("away", args=[fight.campaign.pk, fight.second.pk]))
    submit(page, "back_on", {"back_on": "2027-01-15", f"lend_{fight.archer.pk}": fight.player.pk})
    fight.attack(fight.player, fight.hero, fight.foe)
    assert fight.round == 1
    assert f'id="order-{fight.archer.pk}"' in fight.read(fight.player, fight.encounter)
    assert fight.browser(fight.player).get(reverse("edit_sheet", args=[fight.archer.pk])).status_code == 403
    fight.attack(fight.player, fight.archer, fight.foe)
    assert fight.round == 2
    realtime.wait(days=4)
    assert fight.post(fight.player, "orders", character=str(fight.archer.pk), actions=[]).status_code == 403
    assert fight.asked(fight.second) == ["call.orders"]


def test_a_loan_ends_when_the_borrower_leaves(fight):
    lend(fight.second, fight.archer, fight.player.pk)
    remove_member(fight.gm, fight.player.pk)
    assert fight.fresh(fight.archer).player == fight.second


def test_two_rounds_with_no_persons_order_pause_the_fight_and_tell_the_gm(realtime, fight):
    realtime.wait(days=30)
    round_ = fight.battle().round
    assert (round_.number, round_.paused, round_.pause) == (3, True, Pause.SILENCE)
    assert (fight.asked(fight.gm), fight.asked(fight.player)) == (["fight.paused_silence"], [])
    assert "You are awaited" in fight.read(fight.gm, "/")
    fight.post(fight.gm, "resume")
    realtime.wait(days=30)
    assert fight.round == 5


def test_with_everyone_away_each_round_still_takes_its_time(realtime, fight):
    fight.set_tempo(pauses_for_silence=False)
    for member in (fight.player, fight.second):
        set_away(member, member.pk, date(2027, 6, 1))
    realtime.wait(days=8)
    assert (fight.round, fight.battle().round.paused) == (5, False)


def doom_the_archer(fight):
    """The foe is sure to fell the archer, unless it rolls a natural 1."""
    for one in (fight.hero, fight.thug):
        withdraw(fight.gm, fight.encounter, 1, one.pk)
    end_fight(fight.gm, fight.encounter, 1, {})
    places = [Place(key=one.key, side=side) for one, side in ((fight.archer, "Us"), (fight.foe, "Them"))]
    fight.encounter = start_fight(fight.gm, name="Duel", places=places)
    fight.set_sheet(fight.foe, attack=60, strength=20)
    fight.set_condition(fight.archer, res=1)


@pytest.mark.parametrize(
    ("answers", "pauses", "paused"), [(False, True, True), (False, False, False), (True, True, False)]
)
def test_the_fight_pauses_when_an_absent_players_character_starts_dying(
    realtime, fight, answers, pauses, paused
):
    doom_the_archer(fight)
    fight.set_tempo(pauses_for_dying=pauses, pauses_for_silence=False)
    while not fight.battle().summaries[fight.archer.key].down:
        if answers:
            fight.declare(fight.second, fight.archer)
        else:
            realtime.wait(hours=48)
    assert fight.battle().round.paused == paused
    assert ("fight.paused_dying" in fight.asked(fight.gm)) == paused


@pytest.mark.parametrize("table", ["edad_de_piedra"], indirect=True)
def test_where_players_declare_in_turn_a_silent_one_uses_only_their_share_of_the_time(realtime, table):
    set_house_rules(table.gm, {"declaration": "strict"})
    realtime.wait(seconds=5)
    (first,) = table.battle().called_for()
    (second,) = (one for one in table.battle().awaited() if one != first)
    assert table.asked(second.owner) == []
    assert table.post(second.owner, "orders", character=str(second.pk), actions=[]).status_code == 409
    realtime.wait(hours=24)
    assert table.asked(second.owner) == ["call.orders"]
    assert table.post(second.owner, "orders", character=str(second.pk), actions=[]).status_code == 200


@EVERY_GAME
def test_five_players_one_away_and_one_silent_finish_a_fight_with_no_action_by_the_gm(realtime, table):
    end_fight(table.gm, table.encounter, 1, {})
    model, foe = table.hero.in_rules(), table.foe
    players = [
        accept_invitation(User.objects.create_user(f"player-{n}"), invite(table.gm, role=Role.PLAYER))
        for n in range(5)
    ]
    party = [
        create_character(
            one, profile={"name": f"Hero {n}"}, sheet=model.sheet, weapons=model.weapons, armor=model.armor
        )
        for n, one in enumerate(players)
    ]
    *answering, silent, away = players
    set_away(away, away.pk, date(2027, 12, 1))
    places = [Place(key=one.key, side="Foes" if one.npc else "Party") for one in (*party, foe, table.thug)]
    # The real dice may fell anyone, so the fight is told to run on.
    tempo = Tempo(deadline_hours=1, pauses_for_dying=False, pauses_for_silence=False)
    table.encounter = start_fight(table.gm, name="The ford", places=places, tempo=tempo)
    begun = table.campaign.entries.first().number

    for _turn in range(200):
        battle = table.battle()
        if not battle.running:
            break
        for one in battle.called_for():
            if one.owner in answering:
                table.declare(one.owner, one, *store_actions(battle.standing_order(one))["actions"])
        realtime.tick(hours=1)

    assert table.battle().encounter.ended
    assert not table.campaign.entries.filter(number__gt=begun, by=table.gm).exists()
    first = table.encounter.rounds.get(number=1)
    assert [first.orders.get(character=one).default for one in party] == [False, False, False, True, True]
    assert {"call.orders", "call.reminder", "round.resolved"} <= set(table.told(silent))
    assert table.told(away) == []
    assert table.told(table.gm)[-1] == "fight.ended_itself"
