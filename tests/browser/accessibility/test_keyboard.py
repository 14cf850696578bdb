from playwright.sync_api import expect

MOST_STOPS = 80
FOCUSED = """() => {
    const at = document.activeElement;
    const drawn = at.matches(".chip > input") ? at.nextElementSibling : at;
    const { outlineStyle, outlineWidth } = getComputedStyle(drawn);
    const { top, bottom, width } = drawn.getBoundingClientRect();
    const ringed = outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
    const seen = ringed && width > 8 && bottom > 0 && top < innerHeight;
    return { name: (at.labels?.[0] ?? at).textContent.trim(), seen };
}"""


def tab_to(person, name):
    """Every stop on the way shows where the focus is."""
    for _ in range(MOST_STOPS):
        person.page.keyboard.press("Tab")
        stop = person.page.evaluate(FOCUSED)
        assert stop["seen"], stop
        if name in stop["name"]:
            return
    raise AssertionError(f"Tab never reaches {name}")


def enter(person, name):
    tab_to(person, name)
    person.page.keyboard.press("Enter")


def open_by(person, name):
    with person.page.expect_navigation():
        enter(person, name)


def test_a_whole_round_is_played_by_keyboard_and_updates_keep_the_focus(table, visit):
    table.rig()
    gm, alba = visit(table.gm, table.player)
    for one in (gm, alba):
        enter(one, "Saltar al contenido")
        one.page.keyboard.press("Tab")
        expect(one.page.locator("main :focus")).to_have_count(1)
        one.page.goto(table.encounter.get_absolute_url())
        enter(one, "Saltar al contenido")
    tab_to(gm, "Resolver el asalto")

    enter(alba, "Da tu orden")
    tab_to(alba, "Atacar")
    alba.page.keyboard.press("Tab")
    first = alba.page.evaluate(FOCUSED)["name"]
    alba.page.keyboard.press("ArrowRight")
    expect(alba.page.locator(":focus")).to_be_checked()
    assert alba.page.evaluate(FOCUSED)["name"] != first
    tab_to(alba, "Nárralo")
    alba.page.keyboard.type("Cruza el vado")
    open_by(alba, "Declarar")
    alba.sees("Has declarado")

    # Her order has replaced the GM's buttons, and the round will take away the fold that she is on.
    tab_to(alba, "Cambiar la orden")
    expect(gm.page.locator(".awaited")).not_to_contain_text(table.hero.name)
    expect(gm.page.locator(":focus")).to_have_text("Resolver el asalto")
    gm.page.keyboard.press("Enter")
    alba.sees("en el asalto 2")
    expect(alba.page.locator("#orders")).to_be_focused()

    alba.page.keyboard.press("Shift+Tab")
    while not alba.page.locator(".line > summary:focus").count():
        assert alba.page.locator("#log :focus").count()
        alba.page.keyboard.press("Shift+Tab")
    alba.page.keyboard.press("Enter")
    expect(alba.page.locator(".line[open] .sum").first).to_be_visible()
