import pytest
from playwright.sync_api import expect

from tests.browser.accessibility.auditing import UNFOLD

LISTEN = """() => {
    window.heard = [];
    const added = (change) => [...change.addedNodes].map((line) => line.textContent);
    const note = (changes) => heard.push(...changes.flatMap(added));
    new MutationObserver(note).observe(document.querySelector("[aria-live=polite]"), { childList: true });
}"""
REFETCH = """() => new Promise((done) => {
    document.addEventListener("asalto:updated", () => setTimeout(done), { once: true });
    htmx.trigger("#live", "changed");
})"""


def listen_at(person, url):
    person.page.goto(url)
    person.page.evaluate(LISTEN)


def heard(person):
    """Since it was last asked, and after one more fetch, which must add nothing."""
    person.page.evaluate(REFETCH)
    return person.page.evaluate("heard.splice(0)")


def test_a_result_a_post_and_a_call_are_each_announced_once(table, visit):
    table.rig()
    scene = table.scene(table.hero, public=True)
    table.write(table.gm, scene, "Old news")
    gm, alba = visit(table.gm, table.player)
    fight = table.encounter.get_absolute_url()

    listen_at(alba, fight)
    assert heard(alba) == []
    gm.page.goto(fight)
    for number in (1, 2):
        gm.press("Resolver el asalto")
        alba.sees(f"en el asalto {number + 1}")
        assert heard(alba) == [f"Se ha resuelto el asalto {number}. Te esperan."]
    gm.follow("Deshacer")
    gm.page.locator("main form button").first.click()
    alba.sees("en el asalto 2")
    assert heard(alba) == ["Se ha deshecho el asalto 2."]
    # Nothing else on the page speaks up as it is swapped.
    expect(alba.page.locator("[hx-swap-oob] :is([role=status], [role=alert], [aria-live])")).to_have_count(0)

    listen_at(alba, scene.get_absolute_url())
    gm.page.goto(scene.get_absolute_url())
    gm.page.locator("#composer textarea").fill("Algo se mueve")
    gm.unfold("Esperar")
    gm.page.locator("[name=awaits]").first.check()
    gm.press("Publicar")
    alba.sees("Algo se mueve")
    assert heard(alba) == [f"Mensaje nuevo de {gm.name}. Se espera tu respuesta."]

    listen_at(alba, table.hero.get_absolute_url())
    gm.page.goto(fight)
    gm.press("Resolver el asalto")
    gm.sees("Asalto 3")
    assert heard(alba) == ["Tienes un aviso nuevo."]


@pytest.mark.parametrize("table", ["valle"], indirect=True)
def test_an_orders_sums_are_announced_as_it_is_picked(table, visit):
    (alba,) = visit(table.player)
    listen_at(alba, table.encounter.get_absolute_url())
    alba.page.evaluate(UNFOLD)
    alba.tick("Atravesar armadura")
    expect(alba.page.locator("#announcer")).not_to_be_empty()
    (told,) = heard(alba)
    assert "= −1" in told
    assert told in " ".join(alba.page.locator(".appraisal .sum").all_text_contents())
