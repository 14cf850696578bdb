import re

import pytest
from bs4 import BeautifulSoup

from campaign.models import Character, Exposure
from combat.models import Round
from rulesets.core.interventions import Adjustment
from tests.support.forms import form_in, submit

GAMES = ["nsd20", "valle", "edad_de_piedra"]
OTHER_NUMBERS = {
    "nsd20": {"defense": 31, "dodge": 7, "fortitude": 9, "max_res": 3, "wound_threshold": 1, "size": 3},
    "valle": {"defense": "3d6", "protection": 7, "resistance": 1, "fortitude": 9, "max_wounds": 9},
    "edad_de_piedra": {"dexterity": 17, "endurance": 1, "max_res": 77},
}


def appraisal(table, who, fighter, **changes):
    browser = table.browser(who)
    address, fields = form_in(
        browser.get(f"{table.encounter.get_absolute_url()}orders/{fighter.pk}/"), "prose"
    )
    asked = {**fields, "do.main": "attack", "appraise": "1", "compare": "on", **changes}
    return browser.post(address, asked, headers={"HX-Request": "true"})


def close_ranks(table, **fields):
    battle = table.battle()
    places = tuple(place.model_copy(update={"at": 0}) for place in battle.fight.places)
    fight = battle.fight.model_copy(update={"places": places, **fields})
    Round.objects.filter(pk=battle.round.pk).update(fight=fight.stored())


@pytest.mark.parametrize("table", GAMES, indirect=True)
def test_a_players_odds_do_not_depend_on_any_secret(table):
    close_ranks(table)
    before, gms = (appraisal(table, who, table.hero).text for who in (table.player, table.gm))
    assert "numbers are secret" in before
    assert "numbers are secret" not in gms
    assert table.thug.name in before
    assert table.lurker.name not in before

    for npc in (table.foe, table.thug, table.lurker):
        table.set_sheet(npc, **OTHER_NUMBERS[table.campaign.system])
        npc.weapons.all().delete()
        npc.armor.all().delete()
    sums = table.campaign.ruleset.adjuster.adjustable
    wards = tuple(Adjustment(id=on, fighter=table.foe.key, name="Ward", on=on, value=5) for on in sums)
    close_ranks(table, adjustments=wards)
    table.declare(table.gm, table.foe, {"do": "wait"})
    table.attack(table.gm, table.lurker, table.hero)

    assert appraisal(table, table.player, table.hero).text == before
    assert appraisal(table, table.gm, table.hero).text != gms


def test_an_open_sheet_shows_whether_the_bare_arm_is_worth_it(table):
    close_ranks(table)
    Character.objects.filter(pk=table.foe.pk).update(exposure=Exposure.OPEN)
    odds = (
        appraisal(table, table.player, table.hero, **{"main.attack.target": table.foe.key})
        .context["form"]
        .odds
    )
    (aims,) = (one for one in odds.comparisons if one.corner == "Called shot")
    assert aims.columns == ["Hit", "Critical", "Grave wound", "Damage"]
    body, _, arms, _ = (int(row.cells[0][0].removesuffix("%")) for row in aims.rows)
    assert body - arms == 20
    assert [row.picked for row in aims.rows] == [True, False, False, False]
    # The open target and the secret one cannot share their columns.
    assert len([one for one in odds.comparisons if one.corner == "Target"]) == 2


def test_the_choices_are_compared_only_when_asked_and_without_script(table):
    page = table.browser(table.player).get(table.encounter.get_absolute_url())
    assert 'class="odds"' in page.text
    assert 'aria-current="true">' not in "".join(re.findall(r"<tr.*?>", page.text))
    shown = submit(page, "prose", {"appraise": "", "compare": "on", "prose": "Not yet"})
    assert '<tr aria-current="true">' in shown.text
    assert "Not yet" in shown.text
    assert table.hero.key not in table.battle().orders


def test_nobody_gets_odds_for_a_fighter_whom_they_do_not_command(table):
    address = f"{table.encounter.get_absolute_url()}orders/{table.foe.pk}/"
    asked = {"round": 1, "appraise": "1", "compare": "on"}
    assert not table.browser(table.player).post(address, asked, headers={"HX-Request": "true"}).text.strip()


def test_a_weapon_with_too_many_dice_says_so_and_can_still_be_ordered(table):
    close_ranks(table)
    weapon = table.hero.weapons.first()
    weapon.spec["damage"] = "100d100kh50"
    weapon.save()
    assert "too many ways" in appraisal(table, table.player, table.hero).text
    table.attack(table.player, table.hero, table.foe)
    assert table.hero.key in table.battle().orders


def test_an_order_that_is_taken_waits_for_no_odds(table, monkeypatch):
    page = table.browser(table.player).get(table.encounter.get_absolute_url())
    monkeypatch.delattr("combat.odds.Oddsmaker.card")
    assert submit(page, "prose").status_code == 302


@pytest.mark.parametrize("table", GAMES, indirect=True)
def test_one_telling_row_of_odds_is_in_sight_however_poor_the_roll_and_the_rest_is_folded(table):
    close_ranks(table)
    curse = Adjustment(id="curse", fighter=table.hero.key, name="Curse", on="attack", value=-15)
    close_ranks(table, adjustments=(curse,))
    shown = table.read(table.player, table.encounter.get_absolute_url())
    page = BeautifulSoup(shown, "html.parser").select_one(".appraisal")
    folded = page.select_one("details:not([open])").extract()
    (row,) = page.select("tbody tr")
    chances = [int(cell.text.strip("<>%")) for cell in row.select("td")]
    assert chances == sorted(set(chances), reverse=True)
    assert chances[0] >= 90
    assert chances[-1] <= 20
    assert "Damage" in folded.text


def test_choices_with_different_bonuses_are_compared_against_the_same_numbers(table):
    close_ranks(table)
    odds = appraisal(table, table.player, table.hero).context["form"].odds
    (aims,) = (one for one in odds.comparisons if one.corner == "Called shot")
    assert aims.columns == odds.headline.columns
    assert aims.rows[0].cells != aims.rows[2].cells
