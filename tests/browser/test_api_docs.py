import os

import pytest
from playwright.sync_api import expect

from accounts.tokens import issue_token


@pytest.mark.before_release
def test_the_docs_take_a_token_and_try_a_route_with_nothing_from_elsewhere(table, visit):
    token = issue_token(table.gm.user)
    (gm,) = visit(table.gm, desktop=[table.gm])
    page, asked = gm.page, []
    site = page.url.partition("/campaigns/")[0]
    page.on("request", lambda request: asked.append(request.url))
    page.locator("footer").get_by_role("link", name="API").click()

    page.get_by_role("button", name="Authorize").click()
    page.locator(".modal-ux input").fill(token)
    page.get_by_role("button", name="Apply credentials").click()
    page.locator(".modal-ux .btn-done").click()
    page.locator("#operations-tag-campaigns").click()
    route = page.locator("#operations-campaigns-get_campaign")
    route.locator(".opblock-summary-control").click()
    route.get_by_role("button", name="Try it out").click()
    route.get_by_placeholder("campaign_id").fill(str(table.campaign.pk))
    route.get_by_role("button", name="Execute").click()
    expect(route.locator(".live-responses-table")).to_contain_text(table.campaign.name)
    if os.environ.get("SCREENSHOTS"):
        page.screenshot(path="test-results/api-docs.png")

    # Its actions refer to themselves, through `fallback`.
    page.locator("#operations-tag-encounters").click()
    order = page.locator("#operations-encounters-declare")
    order.locator(".opblock-summary-control").click()
    expect(order.locator(".body-param__example")).to_contain_text('"do": "attack"')
    assert [url for url in asked if not url.startswith((site, "data:"))] == []
