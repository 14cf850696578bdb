import pytest
from django.urls import reverse

from accounts.refusals import Conflict
from campaign.actions.characters import create_character, hand_over, set_retired
from campaign.models import Character, Exposure
from tests.support.forms import form_in, submit


def new_character(table, who, page="new_character", **fields):
    blank = table.browser(who).get(reverse(page, args=[table.campaign.pk]))
    return submit(blank, "name", {"name": "Brenda", **fields})


def editing(table, who, character, page="edit_sheet"):
    return table.browser(who).get(reverse(page, args=[character.pk]))


def test_a_name_is_enough_and_res_follows_its_formula(table):
    new_character(table, table.player, **{"sheet-constitution": 14, "sheet-fortitude": 5})
    made = Character.objects.get(name="Brenda")
    assert made.owner == table.player
    assert (made.sheet["max_res"], made.sheet["wound_threshold"]) == (34, 10)


def test_a_sheet_holds_skills_feats_level_experience_money_and_notes(table):
    fields = {
        "sheet-skills-0-name": "Primeros auxilios",
        "sheet-skills-0-value": 3,
        "sheet-skills-1-name": "Herrería",
        "sheet-skills-1-value": -1,
        "sheet-feats-0-name": "Zurda",
        "sheet-feats-0-text": "No off-hand penalty",
        "level": 4,
        "experience": 6100,
        "money": "12.50",
        "notes": "Owes the miller",
    }
    page = table.read(table.player, new_character(table, table.player, **fields).url)
    for shown in (
        "First aid +3",
        "Herrería −1",
        "Zurda: No off-hand penalty",
        "6100",
        "12.50",
        "Owes the miller",
    ):
        assert shown.lower() in page.lower()
    assert Character.objects.get(name="Brenda").sheet["skills"] == {"first_aid": 3, "Herrería": -1}


def test_a_wounded_character_is_entered_as_they_stand(table):
    new_character(table, table.player, **{"condition-res": 7, "condition-health": "badly_wounded"})
    condition = Character.objects.get(name="Brenda").in_rules().condition
    assert (condition.res, condition.health, condition.wounds[0].taken) == (7, "badly_wounded", 13)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"condition-res": 21}, "20"),
        ({"sheet-strength": 0}, "greater than or equal to 1"),
        ({"sheet-strength": "mucha"}, "whole number"),
        ({"sheet-speed": "nan"}, "Enter a number"),
        ({"money": "9" * 20}, "12 digits"),
        ({"name": "a\0b"}, "Null characters"),
        ({"sheet-skills-0-name": "Nadar", "sheet-skills-0-value": 999}, "at most 100"),
        ({"sheet-skills-0-name": "Nadar", "sheet-skills-1-name": "nadar"}, "twice"),
        ({"sheet-skills-0-value": 3}, "needs a name"),
        ({"sheet-feats-0-text": "A feat with no name"}, "needs a name"),
    ],
)
def test_a_bad_sheet_names_the_cause_keeps_what_was_typed_and_saves_nothing(table, fields, cause):
    count = Character.objects.count()
    response = new_character(table, table.player, notes="Three pages of backstory", **fields)
    assert response.status_code == 400
    assert cause in response.text
    assert form_in(response, "name")[1]["notes"] == ["Three pages of backstory"]
    assert Character.objects.count() == count


def test_the_sheet_shows_what_armor_does(table):
    assert "Dexterity: 14 base − 2 armor + 1 offset by STR = 13" in table.read(table.player, table.hero)


def test_saving_a_sheet_untouched_changes_and_logs_nothing(table):
    before, entries = table.fresh(table.hero), table.campaign.entries.count()
    for language in ("es", "en"):
        for page in ("edit_sheet", "edit_condition"):
            form = table.browser(table.gm, language).get(reverse(page, args=[table.hero.pk]))
            assert submit(form, "version").status_code == 302
    assert table.fresh(table.hero).in_rules() == before.in_rules()
    assert table.campaign.entries.count() == entries


def test_an_edit_is_logged_with_both_values_in_each_readers_language(table):
    submit(editing(table, table.player, table.hero), "version", {"sheet-attack": 9, "notes": "A secret oath"})
    chronicle = reverse("chronicle", args=[table.campaign.pk])
    assert "Attack: 6 → 9" in table.read(table.second, chronicle)
    assert "Ataque: 6 → 9" in table.browser(table.second, "es").get(chronicle).text
    assert "A secret oath" not in table.read(table.second, chronicle) + table.read(table.second, table.hero)


def test_a_row_is_removed_by_clearing_its_name(table):
    submit(editing(table, table.player, table.hero), "version", {"sheet-skills-0-name": ""})
    assert table.fresh(table.hero).sheet["skills"] == {"first_aid": 2}


def test_two_editors_do_not_overwrite_each_other_unawares(table):
    stale = editing(table, table.player, table.hero)
    table.set_sheet(table.hero, attack=8)
    typo = submit(stale, "version", {"sheet-dodge": "x"})
    refused = submit(typo, "version", {"sheet-dodge": 5})
    assert refused.status_code == 409
    assert "Attack: 6 → 8" in refused.text
    assert table.fresh(table.hero).sheet["attack"] == 8
    assert submit(refused, "version").status_code == 302
    assert table.fresh(table.hero).sheet["dodge"] == 5


def test_a_round_does_not_spoil_a_sheet_that_is_being_edited(table):
    form = editing(table, table.player, table.hero)
    table.resolve()
    assert submit(form, "version", {"sheet-will": 4}).status_code == 302


def test_lowering_the_maximum_lowers_the_res(table):
    table.set_sheet(table.patient, max_res=10)
    assert table.res(table.patient) == 10


def test_nobody_edits_someone_elses_character(table):
    for who in (table.second, table.spectator):
        for page in ("edit_sheet", "edit_condition", "new_weapon", "new_item"):
            response = table.browser(who).post(reverse(page, args=[table.hero.pk]))
            assert response.status_code == 403
            assert "Ilduara is not your character." in response.text


def test_in_a_fight_only_the_gm_changes_a_condition(table):
    url = reverse("edit_condition", args=[table.hero.pk])
    fields = form_in(table.browser(table.gm).get(url), "version")[1] | {"condition-res": 3}
    assert table.browser(table.player).post(url, fields).status_code == 403
    assert table.browser(table.gm).post(url, fields).status_code == 302
    assert table.res(table.hero) == 3


def test_spectators_make_no_characters_and_players_no_npcs(table):
    for who, page in ((table.spectator, "new_character"), (table.player, "new_npc")):
        assert table.browser(who).post(reverse(page, args=[table.campaign.pk])).status_code == 403


def test_npcs_of_one_name_are_numbered(table):
    for _ in range(3):
        new_character(table, table.gm, "new_npc", name="Wolf")
    wolves = Character.objects.filter(name__startswith="Wolf")
    assert [wolf.name for wolf in wolves] == ["Wolf", "Wolf 2", "Wolf 3"]


def test_a_form_sent_after_the_session_ended_is_offered_again_after_signing_in(table):
    form = editing(table, table.player, table.hero)
    form.client.logout()
    asked = submit(form, "version", {"notes": 'Two lines\r\nand a "quote"'})
    assert asked.url == f"{reverse('account_login')}?next={reverse('resend')}"
    assert table.fresh(table.hero).notes == ""
    form.client.force_login(table.player.user)
    submit(form.client.get(reverse("resend")), "notes")
    assert table.fresh(table.hero).notes == 'Two lines\nand a "quote"'


def test_a_player_cannot_hide_their_own_character(table):
    new_character(table, table.player, exposure="hidden")
    assert Character.objects.get(name="Brenda").exposure == Exposure.OPEN


def test_an_npc_that_is_handed_over_becomes_a_players_character(table):
    hand_over(table.gm, table.lurker, table.player.pk)
    lurker = table.fresh(table.lurker)
    assert (lurker.owner, lurker.npc, lurker.exposure) == (table.player, False, Exposure.OPEN)


def test_a_retired_character_is_offered_for_no_fight_and_can_come_back(table):
    start = reverse("start_fight", args=[table.campaign.pk])
    set_retired(table.gm, table.patient, True)
    assert "Fray Odón" not in table.read(table.gm, start)
    set_retired(table.gm, table.patient, False)
    assert "Fray Odón" in table.read(table.gm, start)


def test_a_fighter_cannot_retire(table):
    with pytest.raises(Conflict, match="in a fight"):
        set_retired(table.gm, table.hero, True)


def test_what_people_type_stays_text(table):
    markup = "<i>{actor}%s</i>"
    table.rig()
    table.set_sheet(table.hero, {"name": markup, "notes": markup}, feats=[{"name": markup}])
    table.attack(table.player, table.hero, table.foe, prose=markup)
    table.resolve()
    for url in (table.hero, table.campaign, table.encounter, reverse("chronicle", args=[table.campaign.pk])):
        page = table.read(table.player, url)
        assert "&lt;i&gt;{actor}%s" in page
        assert "<i>" not in page


def test_a_long_name_that_is_cut_at_a_space_has_one_space_before_its_number(table):
    name, sheet = f"{'a' * 57} bc", table.campaign.ruleset.sheet_type()
    twins = [create_character(table.gm, npc=True, profile={"name": name}, sheet=sheet) for _ in range(2)]
    assert [one.name for one in twins] == [name, f"{'a' * 57} 2"]
