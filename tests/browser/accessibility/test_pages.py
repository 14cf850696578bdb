"""axe-core on a 360 px phone, in Spanish. EVERY_PAGE=1 adds the other routes and rule sets."""

from urllib.parse import urlsplit

import pytest
from django.urls import reverse

from simulator.actions import request_simulation
from tests.browser.accessibility.auditing import EVERY_PAGE, audit, with_long_names
from tests.permissions.requests import arrange
from tests.permissions.world import World, every_route

pytestmark = [pytest.mark.timeout(1200)] if EVERY_PAGE else []  # one test then opens every page
CAMPAIGN = "/campaigns/<campaign_id>/"
MAIN = {
    "owner": [
        *("/", "/inbox/", "/odds/?q=2d6&q=1d12&q=3d4", "/characters/<character_id>/"),
        *("/fights/<encounter_id>/", "/scenes/<scene_id>/"),
        *(CAMPAIGN + one for one in ("story/", "infirmary/", "chronicle/", "rules/")),
    ],
    "gm": [
        "/fights/<encounter_id>/",
        *(CAMPAIGN + one for one in ("", "panel/", "clock/", "table/", "fights/new/")),
    ],
}
NOT_OURS = ("/admin/", "/api/")  # test_borrowed_pages.py has them


def pages_of(world, role):
    wanted = [world.address(route) for route in MAIN[role]]
    routes = [one for one in every_route() if not one.startswith(NOT_OURS)] if EVERY_PAGE else []
    for route in routes:
        url = world.address(route)
        answer = world.ask(role, "GET", url, {})
        is_page = answer.status_code == 200 and not answer.streaming and b'id="main"' in answer.content
        if is_page and url not in wanted:
            wanted.append(url)
    return wanted


def refused(page):
    """Sends the page's last form with nonsense in its numbers, and its texts empty."""
    with page.expect_navigation():
        page.locator("main form").last.evaluate(
            """(form) => {
                for (const one of form.querySelectorAll("[type=text]")) one.value = "";
                for (const one of form.querySelectorAll("[type=number]")) one.value = -1e9;
                form.submit();
            }"""
        )
    assert page.locator("[aria-invalid=true]").count()


@pytest.mark.parametrize("role", MAIN)
def test_no_page_has_an_axe_finding_or_scrolls_sideways(table, visit, role):
    world = World(table)
    world.rows |= arrange(world, "/appeals/")  # or the dice would decide whether the log has one
    table.campaign.simulations.all().delete()  # the world's is only a row, with nothing to show
    if EVERY_PAGE:
        world.rows["simulation_id"] = request_simulation(table.gm, world.rows["plan_id"])
    with_long_names(table)
    urls, found = pages_of(world, role), []
    (one,) = visit(table.gm if role == "gm" else table.player)
    page = one.page
    for url in urls:
        assert page.goto(url).ok, url
        assert urlsplit(page.url).path == urlsplit(url).path
        found += audit(page)

    if role == "gm":
        page.goto(reverse("edit_sheet", args=[table.hero.pk]))
        refused(page)
        found += audit(page)
    else:
        page.context.clear_cookies()
        page.goto("/")
        found += audit(page)
        page.goto(reverse("account_signup"))
        refused(page)
        found += audit(page)
    print(len(urls), "routes")
    assert not found, "\n".join(found)


@pytest.mark.parametrize("table", ["edad_de_piedra", "valle"], indirect=True)
def test_nor_do_the_pages_that_another_rule_set_fills(table, visit):
    with_long_names(table)
    table.resolve()
    hero, fight = table.hero.pk, table.encounter.pk
    urls = [table.hero.get_absolute_url(), table.encounter.get_absolute_url()]
    urls += [reverse(name, args=[hero]) for name in ("edit_sheet", "edit_condition", "new_weapon")]
    urls += [reverse("order", args=[fight, hero])]
    found = []
    for one in visit(table.player, table.gm):
        for url in urls:
            one.page.goto(url)
            found += audit(one.page)
    assert not found, "\n".join(found)


test_nor_do_the_pages_that_another_rule_set_fills.__test__ = EVERY_PAGE
