"""One Playwright and one Chromium for many tests."""

import asyncio
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.programs import find_chromium

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--no-proxy-server",
]


class SharedChromium:
    """Playwright leaves its event loop marked as running, which makes Django refuse every query in this
    thread. So the mark is there only while a test has the browser.
    """

    def __init__(self):
        self.playwright = sync_playwright().start()
        self.loop = asyncio.get_running_loop()
        self.browser = None
        asyncio._set_running_loop(None)

    @contextmanager
    def _awake(self):
        asyncio._set_running_loop(self.loop)
        try:
            yield
        finally:
            asyncio._set_running_loop(None)

    @contextmanager
    def lent(self):
        with self._awake():
            if not (self.browser and self.browser.is_connected()):
                self.browser = self.playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
            yield self.browser
            for context in self.browser.contexts:
                context.close()

    def close(self):
        with self._awake():
            self.playwright.stop()
