import pytest
from django.urls import reverse

from accounts.refusals import Conflict
from combat.actions.fights import end_fight
from healing.actions.care import take_on
from healing.actions.clock import advance_clock, undo_advance
from rulesets.core.gametime import DAWN, DAY, HOUR
from tests.support.forms import OTHER_TAB, submit


def now(table):
    table.campaign.refresh_from_db()
    return table.campaign.game_time


def advance(table, who=None, **body):
    return table.api(who or table.gm).post(f"/api/v1/campaigns/{table.campaign.pk}/clock/", body)


def previewing(table, **span):
    return table.browser(table.gm).get(reverse("advance_clock", args=[table.campaign.pk]), span)


def test_each_dawn_gives_back_a_tenth_of_the_maximum(table):
    assert advance(table, days=1).json()["game_time"] == DAWN + DAY
    assert table.res(table.patient) == 15
    advance(table, hours=23)
    assert table.res(table.patient) == 15
    advance(table, hours=1)
    assert table.res(table.patient) == 18
    advance(table, days=30)
    assert table.res(table.patient) == 30


def test_the_chronicle_says_why(table):
    advance_clock(table.gm, days=2)
    page = table.read(table.player, table.campaign)
    assert "moved the clock on by 2 days" in page
    assert "Fray Odón" in table.read(table.player, table.patient).split('id="history"')[1]
    assert table.patient.entries.first().data["events"]["events"][0]["workings"]


def test_fighters_stand_outside_the_clock_and_catch_up_when_their_fight_ends(table):
    table.set_sheet(table.hero, max_res=30)
    table.set_condition(table.hero, res=10)
    advance_clock(table.gm, days=2)
    assert table.res(table.hero) == 10
    end_fight(table.gm, table.encounter, 1, {})
    assert (table.res(table.hero), table.res(table.patient), now(table)) == (16, 18, DAWN + 2 * DAY)


def test_a_fight_moves_the_clock_by_its_rounds_alone(table):
    table.rig()
    for _ in range(3):
        table.resolve()
    end_fight(table.gm, table.encounter, 4, {})
    assert now(table) == DAWN + 60


def test_a_second_click_does_not_pass_a_second_day(table):
    page = previewing(table, days=1)
    assert [submit(page, "start", tab).status_code for tab in ({}, {}, OTHER_TAB)] == [302, 302, 409]
    assert now(table) == DAWN + DAY


@pytest.mark.parametrize("body", [{}, {"days": 0}, {"days": -1}, {"days": 2, "hours": -1}, {"days": 10**30}])
def test_a_negative_or_absurd_advance_is_refused_with_its_limit(table, body):
    response = advance(table, **body)
    assert response.status_code == 400
    assert "366 days" in response.json()["detail"]
    assert now(table) == DAWN


def test_only_the_gm_moves_the_clock(table):
    statuses = [
        advance(table, who, days=1).status_code for who in (table.player, table.spectator, table.outsider)
    ]
    assert (statuses, now(table)) == ([403, 403, 404], DAWN)


def test_the_next_dawn_is_never_now(table):
    advance(table, to_dawn=True)
    assert now(table) == DAWN + DAY
    advance(table, hours=23)
    submit(previewing(table, days=5, to_dawn="true"), "start")
    assert now(table) == DAWN + 2 * DAY


def test_an_absurd_preview_is_refused_with_its_limit(table):
    page = previewing(table, days=367)
    assert (page.status_code, "366 days" in page.text) == (400, True)


def test_a_preview_gives_odds_changes_nothing_and_does_not_depend_on_the_dice(table):
    end_fight(table.gm, table.encounter, 1, {})
    take_on(table.gm, table.archer.pk, table.patient.pk)
    before, seen = table.conditions(), set()
    for secret in "abcdef":
        type(table.campaign).objects.update(secret=secret)
        (prospect,) = previewing(table, days=1).context["prospects"]
        seen.add(tuple((one.meters[0].value, round(chance, 6)) for one, chance in prospect.outcomes))
    # Medicine 4 against 15 succeeds from an 11, and a 1 is a fumble.
    assert seen == {((18, 0.5), (15, 0.45), (12, 0.05))}
    assert (table.conditions(), now(table)) == (before, DAWN)


class TestUndo:
    def test_steps_go_back_newest_first_and_fall_the_same_again(self, table):
        end_fight(table.gm, table.encounter, 1, {})
        take_on(table.gm, table.archer.pk, table.patient.pk)
        start = table.conditions()
        advance_clock(table.gm, hours=30)
        middle = table.conditions()
        advance_clock(table.gm, days=1)
        end = table.conditions()
        undo_advance(table.gm)
        assert (table.conditions(), now(table)) == (middle, DAWN + 30 * HOUR)
        undo_advance(table.gm)
        assert (table.conditions(), now(table)) == (start, DAWN)
        advance_clock(table.gm, hours=54)
        assert table.conditions() == end

    def test_what_was_undone_stays_in_the_chronicle_marked(self, table):
        advance_clock(table.gm, days=1)
        undo_advance(table.gm)
        marked = table.campaign.entries.filter(undone=True).values_list("kind", flat=True)
        assert sorted(marked) == ["clock.advanced", "clock.told"]

    def test_a_second_click_undoes_no_more(self, table):
        for _ in range(2):
            advance_clock(table.gm, days=1)
        page = table.browser(table.gm).get(reverse("undo_advance", args=[table.campaign.pk]))
        assert [submit(page, "to", tab).status_code for tab in ({}, {}, OTHER_TAB)] == [302, 302, 409]
        assert now(table) == DAWN + DAY

    def test_a_condition_changed_since_needs_confirming(self, table):
        advance_clock(table.gm, days=1)
        stale = table.browser(table.gm).get(reverse("undo_advance", args=[table.campaign.pk]))
        table.set_condition(table.patient, res=2)
        asked = submit(stale, "to")
        assert (asked.status_code, asked.text.count("Changed since then: Fray Odón")) == (409, 1)
        submit(asked, "to")
        assert table.res(table.patient) == 12
        assert table.patient.entries.get(kind="character.condition").undone

    def test_it_stops_at_the_end_of_a_fight(self, table):
        advance_clock(table.gm, days=1)
        end_fight(table.gm, table.encounter, 1, {})
        with pytest.raises(Conflict, match="nothing to undo"):
            undo_advance(table.gm)
