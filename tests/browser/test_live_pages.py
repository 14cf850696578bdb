import pytest
from playwright.sync_api import expect

PROSE = "Nárralo (opcional)"


@pytest.fixture
def pair(table, visit):
    """The GM and a player, on the fight page."""
    table.rig()
    people = visit(table.gm, table.player)
    for one in people:
        one.follow(table.encounter.name)
    return people


@pytest.mark.rather_on_postgres
def test_a_round_that_resolves_keeps_what_a_player_is_typing_and_has_picked(pair):
    gm, alba = pair
    alba.tick("Sietedientes")
    alba.fill({PROSE: "Ilduara duda"})
    gm.press("Resolver el asalto")
    alba.sees("Ilduara en el asalto 2")
    alba.page.keyboard.type(" un instante.")
    expect(alba.page.get_by_label(PROSE)).to_have_value("Ilduara duda un instante.")
    expect(alba.page.get_by_label("Sietedientes").first).to_be_checked()

    alba.page.reload()
    expect(alba.page.get_by_label(PROSE)).to_have_value("Ilduara duda un instante.")
    alba.press("Declarar")
    alba.sees("Has declarado")
    gm.sees("Ilduara duda un instante.")

    gm.press("Resolver el asalto")
    alba.sees("Ilduara en el asalto 3")
    expect(alba.page.get_by_label(PROSE)).to_have_value("")
    alba.unfold("Asaltos anteriores")
    alba.unfold("Asalto 1")
    alba.sees("Nadie declaró", "#earlier")


def test_text_whose_form_disappears_is_handed_back(pair):
    gm, alba = pair
    alba.fill({PROSE: "Un párrafo que costó diez minutos"})
    gm.follow("Terminar el combate")
    gm.press("Terminar el combate")
    alba.sees("Este combate ha terminado.")
    expect(alba.page.locator("#unsent")).to_be_visible()
    alba.sees("Un párrafo que costó diez minutos", "#unsent")


def test_a_removed_members_open_page_stops_and_says_so(pair):
    gm, alba = pair
    gm.page.get_by_role("link", name="Mesa").click()
    row = gm.page.locator("#members li", has_text=alba.name)
    row.locator("summary").click()
    row.get_by_role("button", name="Sacar de la campaña").click()
    expect(alba.page.locator("#cut-off")).to_be_visible()


def test_the_language_can_be_changed_on_any_page(demo_table):
    _, alba, _ = demo_table
    alba.page.get_by_role("button", name="English").click()
    alba.sees("Waiting for Ilduara.")
    expect(alba.page.locator("html")).to_have_attribute("lang", "en")


def test_a_double_tap_on_a_slow_connection_sends_one_form(pair):
    gm, _ = pair
    gm.page.goto("/campaigns/new/")
    gm.fill({"Nombre": "Una sola"})
    gm.tick("NSd20")
    sent = gm.page.evaluate(
        """() => {
            const form = document.querySelector("main form"), sent = [];
            addEventListener("submit", (event) => {
                sent.push(!event.defaultPrevented);
                event.preventDefault();
            });
            form.requestSubmit();
            form.requestSubmit();
            return sent;
        }"""
    )
    assert sent == [True, False]


def test_a_page_fetches_itself_on_loading_only_if_it_missed_a_change(pair):
    gm, alba = pair
    fetched, held = [], []
    alba.page.on("request", lambda one: "hx-request" in one.headers and fetched.append(one.url))
    with alba.page.expect_response(lambda one: "/live/" in one.url):
        alba.page.reload()
    alba.page.wait_for_timeout(300)
    assert fetched == []

    alba.page.route("**/live/?since=*", lambda route: held.append(route))
    alba.page.reload()
    gm.press("Resolver el asalto")
    gm.sees("Asalto 2")
    held[0].continue_()
    alba.sees("Ilduara en el asalto 2")
