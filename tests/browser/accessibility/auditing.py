"""What axe-core, and a ruler, find wrong with the page that is open."""

from axe_playwright_python.base import AXE_SCRIPT

UNFOLD = """() => {
    for (const one of document.querySelectorAll("details:not([hx-get])")) one.open = true;
    document.querySelector(".pinned")?.parentElement.scrollIntoView(false); // where that bar covers nothing
}"""
RUN = """async (options) => {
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


def audit(page):
    """Findings of any impact, with every fold open. Only the colors differ in the dark."""
    page.evaluate(UNFOLD)
    page.evaluate(AXE_SCRIPT)
    found = page.evaluate(STICKING_OUT) + page.evaluate(RUN, {"rules": RULES})
    page.emulate_media(color_scheme="dark")
    found += [f"in the dark, {one}" for one in page.evaluate(RUN, {"runOnly": ["color-contrast"]})]
    page.emulate_media(color_scheme="light")
    return [f"{page.url}: {one}" for one in found]
