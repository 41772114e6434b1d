"""Draws the icons for home screens from `icon.svg`."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

FOLDER = Path(__file__).parents[1] / "src" / "keezen" / "web" / "static" / "img"
WOOD = "#e3bd85"
# The side in pixels, the share of it that the drawing takes, and what lies behind it. Android may
# cut a maskable icon down to a circle of 80%, and an iPhone paints what is transparent black.
ICONS = {
    "icon-192": (192, 1, "transparent"),
    "icon-512": (512, 1, "transparent"),
    "icon-maskable": (512, 0.72, WOOD),
    "apple-touch-icon": (180, 0.88, WOOD),
}


def main() -> None:
    drawing = (FOLDER / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for name, (side, share, behind) in ICONS.items():
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(
                f"<style>html {{ background: {behind} }} "
                f"svg {{ position: fixed; inset: 0; scale: {share} }}</style>{drawing}"
            )
            page.screenshot(path=FOLDER / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
