import re

import pytest


@pytest.mark.before_release
def test_someone_who_forgot_their_password_sets_a_new_one(person, site):
    ana = person("ana")
    ana.page.goto("/")
    ana.sign_up()
    ana.page.get_by_role("button", name="Salir").click()
    ana.page.goto("/account/login/")
    ana.shoot("sign-in-phone")
    ana.page.locator("a[href*='password/reset']").first.click()
    ana.fill({"Correo": "ana@example.org"})
    ana.press("Pedir el enlace")
    ana.sees("consola del servidor")

    site.wait_until(lambda: "/reset/key/" in site.output)
    ana.page.goto(re.search(r"http\S+/reset/key/\S+", site.output)[0])
    for field in ana.page.locator("input[type=password]").all():
        field.fill("una barca sin maroma")
    ana.page.keyboard.press("Enter")
    ana.page.get_by_role("link", name="ana", exact=True).click()
    ana.press("Crear un token")
    ana.shoot("account-phone")

    elsewhere = person("ana")
    elsewhere.sign_in("una barca sin maroma")
    elsewhere.sees("Tus campañas")
