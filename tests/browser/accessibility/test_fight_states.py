"""A fight's pages when it is not simply open, for the player and the GM. Only with EVERY_PAGE=1."""

import pytest
from django.urls import reverse

from combat.actions.deadlines import pause_fight
from combat.actions.fights import end_fight
from combat.actions.rounds import hold_for_review
from rulesets.core.state import Fate
from tests.browser.accessibility.auditing import EVERY_PAGE, audit, with_long_names
from tests.support.criticals import appeals_for
from tests.support.forms import submit

__test__ = EVERY_PAGE


def of_the_fight(table, name, *args):
    return reverse(name, args=[table.encounter.pk, *args])


def appealed(table):
    table.set_sheet(table.foe, max_res=9999, wound_threshold=9999)
    for one in (table.foe, table.thug):
        table.set_condition(one, states=["dazed"])
    table.resolve()
    while not appeals_for(table, table.player):
        table.attack(table.player, table.hero, table.foe)
        table.resolve()
    page = of_the_fight(table, "appeal", table.round - 1, appeals_for(table, table.player)[0].id)
    assert submit(table.browser(table.player).get(page), "round").status_code == 302
    return [page], []


def in_review(table):
    table.attack(table.player, table.hero, table.foe, prose="A low cut.")
    hold_for_review(table.gm, table.encounter, table.round)
    return [], [of_the_fight(table, "review"), of_the_fight(table, "stage", table.foe.pk)]


def paused(table):
    table.resolve()
    pause_fight(table.gm, table.encounter, table.round)
    return [], [of_the_fight(table, "tempo")]


def with_someone_dying(table):
    table.attack(table.player, table.hero, table.foe)
    table.resolve()
    for one in (table.archer, table.foe):
        table.set_condition(one, health="dying")
    return [], [of_the_fight(table, "end_fight")]


def ended(table):
    with_someone_dying(table)
    end_fight(
        table.gm, table.encounter, table.round, {table.archer.key: Fate.HELPED, table.foe.key: Fate.DEAD}
    )
    both = [of_the_fight(table, "check_dice"), reverse("infirmary", args=[table.campaign.pk])]
    loot = f"{reverse('loot', args=[table.campaign.pk])}?fight={table.encounter.pk}"
    return [*both, table.encounter.scene.get_absolute_url()], [loot]


@pytest.mark.parametrize("state", [appealed, in_review, paused, with_someone_dying, ended])
def test_in_no_state_has_a_fight_an_axe_finding_or_scrolls_sideways(table, visit, state):
    table.rig()
    with_long_names(table)
    for_both, for_the_gm = state(table)
    for_both += ["/", table.encounter.get_absolute_url()]
    for_the_gm += [reverse("panel", args=[table.campaign.pk])]
    player, gm = visit(table.player, table.gm)
    found = []
    for one, urls in ((player, for_both), (gm, for_both + for_the_gm)):
        for url in urls:
            assert one.page.goto(url).ok, url
            assert one.page.url.endswith(url)
            found += audit(one.page)
    assert not found, "\n".join(found)
