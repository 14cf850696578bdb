import pytest


@pytest.fixture
def site(unstarted_site):
    unstarted_site.env["ASALTO_SIGNUP"] = "invitation"
    unstarted_site.start("--demo")
    return unstarted_site


@pytest.mark.before_release
def test_by_invitation_a_stranger_is_told_so_and_a_guest_signs_up_from_the_link(person, site):
    gm = person("gm")
    gm.name, password = site.logins[0]
    gm.sign_in(password)
    gm.page.goto(gm.page.locator("a[href^='/campaigns/'][href*='-']").first.get_attribute("href") + "table/")
    gm.press("Crear un enlace")
    link = gm.page.locator("code.secret").last.inner_text()

    ana = person("nuria")
    for name, url in (("welcome", "/"), ("refusal", "/account/signup/")):
        ana.page.goto(url)
        ana.sees("por invitación")
        ana.shoot(f"by-invitation-{name}-phone")
    ana.page.goto(link)
    ana.sign_up()
    ana.page.get_by_role("main").get_by_role("button").click()
    ana.sees("Nuevo personaje")
    gm.sees("nuria", "#members")
