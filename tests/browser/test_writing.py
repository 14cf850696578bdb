import re

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from playwright.sync_api import expect

from story.actions.pages import pin_page
from tests.support.pictures import image_bytes

PASSWORD = "siete cuervos en el vado"
PASTE = """(field, [text, html]) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    clipboardData.setData("text/html", html);
    field.focus();
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""
LOSE_HEARER = """() => {
    for (const [key, draft] of Object.entries(localStorage)) localStorage[key] = draft.replace('"gm"', '"x"');
}"""
LORE = """# El vado
—Nadie cruza de noche —dijo el barquero.

> Lo que el río toma, el río lo guarda.

| Lugar | Leguas | Señor | Peaje | Guarnición | Rumores |
|-|-:|-|-|-|-|
| Puentedeume | 12 | Andrade | Tres sueldos | Cuarenta | Contrabandistas |

> [!spoiler] Lo que sabe Tello
> Hay otro paso.
"""


def test_a_whisper_is_pasted_illustrated_and_outlives_a_closed_tab_and_an_expired_login(table, visit):
    url = table.scene(table.hero, table.archer, title="La cripta").get_absolute_url()
    lore = pin_page(table.gm, title="Trasfondo", text=LORE).get_absolute_url()
    sheet = table.hero.get_absolute_url()
    user = table.player.user
    user.password = PBKDF2PasswordHasher().encode(PASSWORD, "saltsaltsaltsaltsaltsalt", 1)
    user.save()
    alba, gm = visit(table.player, table.gm)
    alba.name, context = user.username, alba.page.context
    picture = {"name": "mapa.png", "mimeType": "image/png", "buffer": image_bytes(size=(600, 200))}

    def text():
        return alba.page.locator("#composer textarea")

    alba.page.goto(lore)
    alba.shoot("pinned-page")
    alba.page.goto(sheet)
    alba.unfold("Retrato")
    alba.page.locator("#portrait [type=file]").set_input_files(picture)
    alba.press("Usar este retrato")
    expect(alba.page.locator("h1 img")).to_have_js_property("naturalWidth", 480)
    alba.shoot("portrait")

    alba.page.goto(url)
    expect(text()).to_have_value("")
    text().evaluate(PASTE, ["Calla y mira", "<b>Calla</b> y mira"])
    expect(text()).to_have_value("**Calla** y mira")
    text().evaluate("field => field.setSelectionRange(12, 16)")
    alba.press("Cursiva")
    text().press("End")
    alba.page.locator(".editor [type=file]").set_input_files(picture)
    expect(text()).to_have_value(re.compile(r"\*\*Calla\*\* y \*mira\*\n!\[\]\(picture:\w+\)"))
    alba.page.locator("[name=whisper_to][value=gm]").evaluate("box => box.click()")
    draft = text().input_value()

    alba.page.close()
    alba.page = context.new_page()
    own = context.cookies()
    context.add_cookies(gm.page.context.cookies())
    alba.page.goto(url)
    expect(text()).to_have_value("")
    context.add_cookies(own)
    alba.page.goto(url)
    expect(text()).to_have_value(draft)
    expect(alba.page.locator("[name=whisper_to][value=gm]")).to_be_checked()
    alba.press("Vista previa")
    expect(alba.page.locator(".preview em")).to_have_text("mira")
    alba.shoot("editor")

    # Its hearer is no longer on offer, as if they had left the scene.
    alba.page.evaluate(LOSE_HEARER)
    alba.page.reload()
    alba.press("Publicar")
    expect(alba.page.locator("#composer ul.errorlist")).to_be_visible()
    alba.page.get_by_label("ya no está en la escena").uncheck()
    alba.page.locator("[name=whisper_to][value=gm]").check()

    context.clear_cookies(name="sessionid")
    alba.press("Publicar")
    alba.fill({"Nombre de usuario o correo": alba.name, "Contraseña": PASSWORD})
    assert alba.page.evaluate("Object.keys(localStorage).some(key => key.startsWith('draft '))")
    alba.press("Entrar")
    alba.press("Enviarlo ahora")
    alba.sees("Calla y mira", ".post.whispered")
    expect(alba.page.locator(".post .prose img")).to_have_js_property("naturalWidth", 600)
    expect(text()).to_have_value("")
    alba.shoot("illustrated-post")

    gm.page.goto(url)
    gm.page.locator("[name=voice]").select_option("name")
    gm.sees("Su retrato")
    gm.shoot("made-up-name")
    gm.follow("Historia")
    gm.sees("Trasfondo")
    gm.shoot("pinned-pages")
