"""The pages that other projects draw: Swagger UI and Django's admin. Only with EVERY_PAGE=1."""

import pytest

from accounts.models import User
from tests.browser.accessibility.auditing import EVERY_PAGE, audit, with_long_names
from tests.browser.people import DESKTOP, PHONE

__test__ = EVERY_PAGE


def test_the_apis_page_has_no_axe_finding_and_does_not_scroll_sideways(table, visit):
    (one,) = visit(table.gm)
    page = one.page
    page.locator("footer").get_by_role("link", name="API").click()
    page.locator("#operations-tag-encounters").wait_for()
    found = audit(page)

    page.locator("#operations-tag-campaigns").click()
    route = page.locator("#operations-campaigns-get_campaign")
    route.locator(".opblock-summary-control").click()
    route.locator(".responses-table .highlight-code").first.wait_for()
    found += audit(page)
    assert not found, "\n".join(found)


# On a desktop it has a sidebar, and the filters are beside the list.
@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_nor_has_the_admin(table, visit, size):
    with_long_names(table)
    User.objects.filter(pk=table.spectator.user_id).update(is_staff=True, is_superuser=True)
    hero = f"campaign/character/{table.hero.pk}/"
    paths = ["", "campaign/character/", "combat/round/", "accounts/user/", "campaign/weapon/add/"]
    paths += [hero + one for one in ("change/", "condition/", "delete/", "history/")]
    paths += [
        f"combat/encounter/{table.encounter.pk}/change/",
        f"accounts/user/{table.player.user_id}/change/",
    ]
    (one,) = visit(table.spectator)
    found = []
    one.page.set_viewport_size(size)
    for path in paths:
        assert one.page.goto(f"/admin/{path}").ok, path
        found += audit(one.page)
    assert not found, "\n".join(found)
