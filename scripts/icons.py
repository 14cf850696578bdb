"""Draws the home-screen icons from mark.svg, with the Chromium that is named."""

import argparse
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from asalto.manifest import PAPER

STATIC = Path(__file__).resolve().parent.parent / "asalto/static/asalto"
# Each one's side, its ground, and how much of the side the mark takes. A mask spares the middle 80%.
ICONS = {
    "icon-192": (192, "none", 100),
    "icon-512": (512, "none", 100),
    "maskable-512": (512, PAPER, 72),
    "apple-touch-icon": (180, PAPER, 82),
}
COLORS = 32  # enough for two inks and their edges, at a third of the weight


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chromium", help="the path of its program")
    mark = (STATIC / "mark.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=parser.parse_args().chromium).new_page()
        for name, (side, ground, share) in ICONS.items():
            page.set_viewport_size({"width": side, "height": side})
            style = f"body {{ margin: {(100 - share) / 2}vw; background: {ground} }} svg {{ display: block }}"
            page.set_content(f"<!doctype html><style>{style}</style>{mark}")
            drawn = Image.open(BytesIO(page.screenshot(omit_background=True)))
            drawn.quantize(COLORS).save(STATIC / f"icons/{name}.png", optimize=True)


if __name__ == "__main__":
    main()
