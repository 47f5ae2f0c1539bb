"""Render the PNG icons from icon.svg. Run from the root: python -m scripts.render_icons"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import chromium

ICONS = Path(__file__).parents[1] / "static/icons"

# Where the system cuts its own shape, the background has to reach the corners.
SIZES_AND_BACKGROUNDS = {
    "icon-192.png": (192, "transparent"),
    "icon-512.png": (512, "transparent"),
    "maskable-512.png": (512, "#112e3c"),
    "apple-touch-icon.png": (180, "#112e3c"),
}


def main() -> None:
    svg = (ICONS / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        for name, (size, background) in SIZES_AND_BACKGROUNDS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(
                f'<body style="margin: 0; display: grid; background: {background}">{svg}'
            )
            page.screenshot(path=ICONS / name, omit_background=True)


if __name__ == "__main__":
    main()
