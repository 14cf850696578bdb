from playwright.sync_api import expect


def test_a_gm_keeps_the_books_from_a_phone_while_another_screen_follows(visit, table):
    table.rig()
    table.set_condition(table.thug, health="dead")
    table.declare(table.player, table.hero, {"do": "free_form"}, prose="I sing")
    hero, patient = table.hero, table.patient
    phone, desk = visit(table.gm, table.gm)
    desk.page.set_viewport_size({"width": 1280, "height": 860})
    for one in (phone, desk):
        one.page.get_by_role("link", name="Panel", exact=True).click()
    desk.fill({"Notas del DJ": "A medio escribir", "Por qué": "Pendiente"})
    desk.tick(patient.name)

    phone.fill({"Notas del DJ": "El puente cede"})
    phone.tick(hero.name)
    phone.fill({"Cuánto": "2d6", "Por qué": "Cae el techo"})
    phone.press("Aplicar")
    phone.sees("Cae el techo", within="#done")
    expect(phone.page.get_by_label("Notas del DJ")).to_have_value("El puente cede")
    phone.shoot("panel-phone")
    phone.press("Guardar las notas")

    desk.sees("El puente cede", within="#newer-notes")
    expect(desk.page.get_by_label("Notas del DJ")).to_have_value("A medio escribir")
    expect(desk.page.get_by_label(patient.name)).to_be_checked()
    desk.shoot("panel-desktop")

    phone.follow("Repartir el botín")
    phone.page.get_by_role("combobox").first.select_option(label=patient.name)
    phone.shoot("loot")
    phone.press("Repartir")
    phone.sees(f"{patient.name} recibió", within="#done")
    phone.follow(patient.name)
    phone.follow("Pasar equipo o dinero")
    phone.shoot("pass")
