"""The scanner's camera and pictures. Its logic is tested in tests/ui/test_scanner.py."""

import io

from playwright.sync_api import expect

from frontier.campaign.exchange.series import cut
from frontier.ui.parts.codes import qr_code
from tests.browser.camera import FakeCamera
from tests.browser.pages import settle, tap
from tests.browser.probes import MISFITS
from tests.ui.long_link import LONG_LINK

SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  if (!value) delete document.hidden;
}"""


def png(content, **colours):
    file = io.BytesIO()
    qr_code(content).save(file, kind="png", scale=4, **colours)
    return file.getvalue()


def choose_pictures(page, *pictures):
    files = [{"name": "code.png", "mimeType": "image/png", "buffer": each} for each in pictures]
    page.get_by_label("picture of a code").set_input_files(files)
    settle(page)


def test_the_camera_runs_only_while_the_scanner_is_seen_and_pictures_stand_in_for_it(
    borrow_app, accessibility_violations
):
    page = borrow_app(route="#/party")
    first, second, third = cut(LONG_LINK)
    camera, dialog = FakeCamera(page), page.get_by_role("dialog")
    camera.show(png(first))
    tap(page, "Scan")
    expect(dialog).to_contain_text("1 of 3 codes read", timeout=30_000)
    assert accessibility_violations(page) + page.evaluate(MISFITS) == []

    page.evaluate(SET_HIDDEN, True)
    assert not camera.is_on
    page.evaluate(SET_HIDDEN, False)
    assert camera.is_on
    tap(page, "Close")
    assert not camera.is_on

    camera.fail_with("NotAllowedError")
    tap(page, "Scan")
    expect(dialog).to_contain_text("isn't allowed to use the camera")
    choose_pictures(page, b"Not a picture")
    expect(dialog).to_contain_text("not a picture that this browser can open")
    choose_pictures(page, png(third), png(second), png(first, light=None))
    tap(page, "Add to my party")
    expect(dialog.get_by_role("heading")).to_have_text("Scan")
    tap(page, "Close")
    expect(page.locator(".roster li")).to_have_count(1)
