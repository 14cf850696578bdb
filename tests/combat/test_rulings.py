import pytest
from django.urls import reverse

from accounts.refusals import Conflict, Forbidden, Invalid
from combat.actions.rounds import set_sealing
from combat.actions.ruling import ask_for, grant, rule_on_order
from combat.actions.undoing import undo_round
from tests.support.criticals import appeals_for, play_until_critical
from tests.support.forms import submit


def swing_from_the_rope(table):
    table.declare(
        table.player, table.hero, {"do": "free_form", "check": "Athletics"}, prose="Swings from the rope"
    )


def ruling_page(table):
    return table.browser(table.gm).get(reverse("rule", args=[table.encounter.pk, table.hero.pk]))


class TestFreeFormOrders:
    @pytest.fixture(autouse=True)
    def _rigged(self, table):
        table.rig()

    def test_one_holds_the_round_until_the_gm_rules(self, table):
        swing_from_the_rope(table)
        table.attack(table.second, table.archer, table.foe)
        assert table.round == 1
        assert "You are awaited" in table.read(table.gm, "/")
        submit(ruling_page(table), "version", {"difficulty": 3, "text": "She lands behind them."})
        assert table.round == 2
        log = table.read(table.second, table.encounter)
        for told in ("Swings from the rope", "She lands behind them.", "+ 6 Athletics", "against 3"):
            assert told in log

    def test_one_needs_words(self, table):
        with pytest.raises(Invalid, match="needs some words"):
            table.declare(table.player, table.hero, {"do": "free_form"})

    def test_a_changed_order_loses_its_ruling_and_refuses_one_written_for_the_old(self, table):
        swing_from_the_rope(table)
        stale = ruling_page(table)
        submit(stale, "version")
        swing_from_the_rope(table)
        refused = submit(stale, "version", {"text": "A ruling worth keeping"})
        assert refused.status_code == 409
        assert "A ruling worth keeping" in refused.text
        assert len(table.battle().unruled()) == 1

    def test_the_gm_cannot_read_one_through_its_ruling_before_the_seal(self, table):
        set_sealing(table.gm, table.encounter, by_hand=True)
        table.resolve()
        swing_from_the_rope(table)
        assert "Swings from the rope" not in ruling_page(table).text
        assert "Rule on" not in table.read(table.gm, table.encounter)

    def test_only_the_gm_rules(self, table):
        swing_from_the_rope(table)
        with pytest.raises(Forbidden):
            rule_on_order(table.player, table.encounter, 1, table.hero.pk, {"difficulty": 0})


class TestLastingInjuries:
    @pytest.fixture
    def critical(self, table):
        self.res_before = play_until_critical(table)
        return table.round - 1

    @pytest.mark.slow
    def test_a_player_asks_and_the_gm_swaps_the_doubling_for_an_injury(self, table, critical):
        doubled = self.res_before - table.res(table.foe)
        (appeal,) = appeals_for(table, table.player)
        url = reverse("appeal", args=[table.encounter.pk, critical, appeal.id])
        assert url in table.read(table.player, table.encounter)
        submit(table.browser(table.player).get(url), "round")
        assert f"Asked for by {table.player.name}" in table.read(table.gm, table.encounter)

        table.attack(table.second, table.archer, table.thug, prose="Already declared")
        submit(table.browser(table.gm).get(url), "text", {"text": "Lost an ear"})
        leather = 3
        assert (self.res_before - table.res(table.foe) + leather) * 2 == doubled + leather
        assert table.round == critical + 1
        assert table.battle().orders[table.archer.key].prose == "Already declared"
        assert "Lost an ear" in table.read(table.player, table.encounter)
        assert "Lost an ear" in table.read(table.gm, table.foe)

    def test_an_undo_takes_the_injury_back(self, table, critical):
        doubled = table.conditions()
        grant(table.gm, table.encounter, critical, appeals_for(table, table.gm)[0].id, "A limp")
        undo_round(table.gm, table.encounter, critical)
        table.resolve()
        assert table.conditions() == doubled

    def test_only_those_concerned_ask_and_only_the_gm_grants_and_only_in_time(self, table, critical):
        (appeal,) = appeals_for(table, table.gm)
        with pytest.raises(Invalid):
            ask_for(table.second, table.encounter, critical, appeal.id)
        with pytest.raises(Forbidden):
            grant(table.player, table.encounter, critical, appeal.id, "A limp")
        table.resolve()
        with pytest.raises(Conflict):
            grant(table.gm, table.encounter, critical, appeal.id, "A limp")


@pytest.mark.parametrize("table", ["valle"], indirect=True)
def test_the_form_works_out_a_modifier_without_script_and_without_declaring(table):
    page = table.browser(table.player).get(table.encounter.get_absolute_url())
    shown = submit(page, "prose", {"main.attack.maneuver": "pierce", "appraise": "", "prose": "Not yet"})
    assert any(line.endswith("= −1") for line in shown.context["form"].appraisal)
    assert "Not yet" in shown.text
    assert table.hero.key not in table.battle().orders
