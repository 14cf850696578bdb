"""Someone using the site through a browser, in Spanish, by what they can read on the page."""

import os
from pathlib import Path

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 860}
SCREENSHOTS = Path(__file__).parents[2] / "test-results"
SHOOTING = bool(os.environ.get("SCREENSHOTS"))

expect.set_options(timeout=30_000)


def screen(*, desktop):
    sharp = SHOOTING and not desktop
    return {"viewport": DESKTOP if desktop else PHONE, "device_scale_factor": 2 if sharp else 1}


class Person:
    def __init__(self, name, context):
        self.name = name
        self.errors = []
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_policy_violation)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def follow(self, link):
        self.page.get_by_role("main").get_by_role("link", name=link).first.click()

    def press(self, button):
        self.page.get_by_role("main").get_by_role("button", name=button, exact=True).first.click()

    def unfold(self, summary):
        self.page.locator("summary:visible", has_text=summary).first.click()

    def fill(self, values):
        for label, value in values.items():
            self.page.get_by_label(label, exact=True).first.fill(str(value))

    def tick(self, label):
        self.page.get_by_label(label).locator("visible=true").first.check()

    def sees(self, text, within="main"):
        expect(self.page.locator(within)).to_contain_text(text)

    def sign_up(self):
        self.follow("Crear una cuenta")
        self.fill({"Nombre de usuario": self.name, "Correo": f"{self.name}@example.org"})
        self.fill({"Contraseña": "siete cuervos en el vado"})
        self.press("Crear mi cuenta")

    def sign_in(self, password):
        self.page.goto("/account/login/")
        self.fill({"Nombre de usuario o correo": self.name, "Contraseña": password})
        self.press("Entrar")

    def shoot(self, name):
        """Checks that nothing sticks out sideways and, if asked to, keeps a picture."""
        self.page.wait_for_load_state()
        if SHOOTING:
            self.page.screenshot(path=SCREENSHOTS / f"{name}.png", full_page=True)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
