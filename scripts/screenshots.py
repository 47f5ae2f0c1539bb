"""Take the README's screenshots. Run from the root: python -m scripts.screenshots"""

import base64
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from frontier.site.assembly import assemble
from tests.browser import chromium
from tests.browser.hosting import Host
from tests.browser.pages import PHONE, TABLET, go_to, key_in, tap, use_real_dice, wait_until_ready

IMAGES = Path(__file__).parents[1] / "docs/images"
GAP = 16
HIDE_TOAST = "document.querySelector('.toast')?.remove()"


def phones(page: Page) -> Iterator[None]:
    """Play through the app, and pause at each screen that is to be shown."""
    go_to(page, "Party")
    tap(page, "Load the sample party")
    use_real_dice(page)
    go_to(page, "Roll")
    for name in ("Attacker: Anyone", "Pirate", "Target: Anyone", "Kesh", "Roll attack"):
        tap(page, name)
    key_in(page, "03", 19, 35, 20, 9)
    yield
    go_to(page, "Party")
    tap(page, "Kesh", role="link")
    page.get_by_role("region", name="Health").evaluate("(card) => card.scrollIntoView()")
    yield
    go_to(page, "Fight")
    for name in ("Try the sample ambush", "Roll initiative"):
        tap(page, name)
    key_in(page, 8, 3)
    for name in ("Marit", "Guard 1"):
        tap(page, name)
    page.locator("#drop", has_text="%").wait_for()
    yield
    go_to(page, "Odds")
    page.get_by_role("img", name="Bar chart").wait_for()
    page.get_by_text("…").first.wait_for(state="detached")
    page.locator("main .card").first.evaluate("(card) => card.scrollIntoView()")
    yield


def tablet(page: Page) -> None:
    page.set_viewport_size(TABLET)
    go_to(page, "Fight")
    page.locator("#go").press("Enter")
    key_in(page, 20, 17, 45, 6)
    page.locator("#drop", has_text="%").wait_for()


def take(page: Page) -> bytes:
    page.evaluate(HIDE_TOAST)
    return page.screenshot()


def side_by_side(browser: Browser, pictures: list[bytes]) -> bytes:
    width = len(pictures) * (PHONE["width"] + GAP) - GAP
    page = browser.new_page(viewport={"width": width, "height": PHONE["height"]})
    images = (f'<img src="data:image/png;base64,{base64.b64encode(p).decode()}">' for p in pictures)
    page.set_content(f'<body style="margin:0;display:flex;gap:{GAP}px">{"".join(images)}')
    return page.screenshot(omit_background=True)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    host = Host()
    host.publish(assemble())
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        page = browser.new_page(viewport=PHONE, color_scheme="dark", reduced_motion="reduce")
        page.goto(host.app_url)
        wait_until_ready(page)
        pictures = [take(page) for _ in phones(page)]
        tablet(page)
        (IMAGES / "tablet.png").write_bytes(take(page))
        (IMAGES / "phones.png").write_bytes(side_by_side(browser, pictures))
    host.stop()


if __name__ == "__main__":
    main()
