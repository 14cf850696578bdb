"""What axe-core, and a ruler, find wrong with the page that is open."""

import os

from axe_playwright_python.base import AXE_SCRIPT

from accounts.models import User
from campaign.models import Campaign, Member, Scene
from combat.models import Encounter

EVERY_PAGE = bool(os.environ.get("EVERY_PAGE"))
LONG = "Wolfeschlegelsteinhausenbergerdorff" * 2
UNFOLD = """() => {
    for (const one of document.querySelectorAll("details:not([hx-get])")) one.open = true;
    document.querySelector(".pinned")?.parentElement.scrollIntoView(false); // where that bar covers nothing
}"""
RUN = """async (options) => {
    // The admin fades its links from one scheme's colors to the other's.
    while (document.getAnimations().length) for (const one of document.getAnimations()) one.finish();
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...options });
    return violations.map(({ id, impact, nodes }) => `${impact} ${id}: ${nodes[0].html.slice(0, 160)}`);
}"""
STICKING_OUT = """() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth <= clientWidth) return [];
    const all = [...document.querySelectorAll("body *")];
    const last = all.findLast((one) => one.getBoundingClientRect().right > clientWidth + 0.5);
    return [`scrolls sideways to ${scrollWidth}: ${last?.outerHTML.slice(0, 160)}`];
}"""
# Both are off by default. The first is WCAG 2.2's, and the second is what lets a voice name a control.
RULES = {"target-size": {"enabled": True}, "label-content-name-mismatch": {"enabled": True}}


def with_long_names(table):
    table.set_sheet(table.hero, {"name": LONG})
    table.set_sheet(table.foe, {"name": f"{LONG}e"})
    Campaign.objects.update(name=LONG)
    Encounter.objects.update(name=LONG)
    Scene.objects.update(title=LONG)
    Member.objects.filter(pk=table.player.pk).update(name=LONG)
    User.objects.filter(pk=table.player.user_id).update(username=LONG)


def audit(page):
    """Findings of any impact, with every fold open. Only the colors differ in the dark."""
    page.evaluate(UNFOLD)
    page.evaluate(AXE_SCRIPT)
    found = page.evaluate(STICKING_OUT) + page.evaluate(RUN, {"rules": RULES})
    page.emulate_media(color_scheme="dark")
    found += [f"in the dark, {one}" for one in page.evaluate(RUN, {"runOnly": ["color-contrast"]})]
    page.emulate_media(color_scheme="light")
    return [f"{page.url}: {one}" for one in found]
