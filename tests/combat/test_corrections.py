import pytest
from django.urls import reverse

from campaign.access import narrator_for
from campaign.actions.purging import purge
from campaign.bin import expiry
from combat.actions.correcting import correct
from combat.actions.fights import end_fight
from combat.actions.undoing import undo_round
from combat.log import round_log
from notify.models import Notice
from tests.support.forms import submit


@pytest.fixture
def played(table):
    table.rig()
    table.attack(table.player, table.hero, table.foe)
    table.resolve()
    return table.encounter.last_resolved()


def line_of(table, round_, fighter):
    return next(one for one in round_log(round_, narrator_for(table.gm)).lines() if one.turn == fighter.key)


def correction_page(table, round_, character):
    url = reverse("correct", args=[table.encounter.pk, round_.pk, line_of(table, round_, table.hero).event])
    return table.browser(table.gm).get(url, {"character": character.key})


def test_a_value_is_corrected_now_with_a_note_on_the_old_line_even_after_the_fight(table, played):
    end_fight(table.gm, table.encounter, 2, {})
    table.set_condition(table.hero, res=300)
    submit(correction_page(table, played, table.hero), "note", {"note": "A <shield>", "condition-res": 437})
    seen = table.read(table.spectator, played)
    assert table.res(table.hero) == 437
    assert "A &lt;shield&gt;" in seen
    assert "300 → 437" in seen
    assert "/lines/" not in seen
    told = Notice.objects.filter(entry__kind="round.corrected")
    assert {one.member for one in told} == {table.player, table.second}


def test_players_read_the_note_on_an_npc_and_not_its_numbers(table, played):
    submit(correction_page(table, played, table.foe), "note", {"note": "Its mail", "condition-res": 437})
    assert "→ 437" in table.read(table.gm, played)
    seen = table.read(table.player, played) + table.read(
        table.player, reverse("chronicle", args=[table.campaign.pk])
    )
    assert ("Its mail" in seen, "→ 437" in seen) == (True, False)


def test_a_note_on_a_hidden_line_leaves_no_trace(table):
    table.declare(table.gm, table.lurker, {"do": "total_defense"})
    table.resolve()
    round_ = table.encounter.last_resolved()
    correct(table.gm, round_, line_of(table, round_, table.lurker).event, "In the reeds")
    assert "In the reeds" in table.read(table.gm, round_)
    assert "In the reeds" not in table.read(table.player, round_)
    assert "corrected" not in table.read(table.player, reverse("chronicle", args=[table.campaign.pk]))
    assert not Notice.objects.filter(entry__kind="round.corrected").exists()


@pytest.mark.parametrize("meanwhile", ["edited", "undone"])
def test_a_correction_that_comes_too_late_changes_nothing_and_keeps_its_note(table, played, meanwhile):
    page = correction_page(table, played, table.hero)
    if meanwhile == "edited":
        table.set_condition(table.hero, res=100)
    else:
        undo_round(table.gm, table.encounter, 1)
    refused = submit(page, "note", {"note": "Her shield", "condition-res": 437})
    assert (refused.status_code, "Her shield" in refused.text) == (409, True)
    assert (table.res(table.hero) == 437, played.corrections.count()) == (False, 0)


def test_the_api_corrects_a_line_that_only_the_gm_can_name(table, played):
    gm, player, url = (
        table.api(table.gm),
        table.api(table.player),
        f"/api/v1/encounters/{table.encounter.pk}/",
    )
    event = line_of(table, played, table.hero).event
    body = {"round": 1, "event": event, "note": "Mail", "character": table.foe.pk, "condition": {"res": 437}}
    assert player.post(f"{url}corrections/", body, "json").status_code == 403
    for wrong, field in (
        ({"event": -1}, "event"),
        ({"round": 2}, "round"),
        ({"character": table.patient.pk}, "character"),
        ({"condition": {"luck": 1}}, "luck"),
        ({"condition": {"res": "lots"}}, "res"),
    ):
        assert gm.post(f"{url}corrections/", body | wrong, "json").json()["field"] == field
    gm.post(f"{url}corrections/", body, "json")
    lines = [line for turn in player.get(f"{url}rounds/1/").json()["turns"] for line in turn["lines"]]
    assert table.res(table.foe) == 437
    assert {line["event"] for line in lines} == {None}
    assert [note for line in lines for note in line["notes"]] == [
        {"text": "Mail", "name": "", "changes": [], "undone": False}
    ]


def test_the_api_corrects_nobody_who_has_been_deleted(table, played):
    event = line_of(table, played, table.hero).event
    end_fight(table.gm, table.encounter, 2, {})
    table.campaign.characters.filter(pk=table.foe.pk).update(deleted=expiry())
    purge(table.campaign.pk)
    body = {"round": 1, "event": event, "note": "Mail", "character": table.foe.pk, "condition": {"res": 1}}
    assert table.post(table.gm, "corrections", **body).json()["code"] == "not_in_fight"
