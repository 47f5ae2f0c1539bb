"""A referee's tablet and a player's phone, which share nothing but the codes on their screens."""

from playwright.sync_api import expect

from tests.browser.camera import FakeCamera, photograph
from tests.browser.pages import TABLET, fill, go_to, tap, wait_for_status
from tests.browser.storage import damage, stamina


def show(sender, button, receiver, camera):
    tap(sender, button)
    pictures = photograph(sender)
    tap(sender, "Close")
    tap(receiver, "Scan")
    camera.scan(pictures[::-1])
    camera.show()


def test_a_wound_and_a_note_cross_by_camera_with_the_server_stopped(open_app, server):
    tablet = open_app(TABLET, route="#/party", service_worker=True)
    phone = open_app(route="#/party", service_worker=True)
    assert tablet.context is not phone.context
    for page in (tablet, phone):
        wait_for_status(page, "offline")
    server.stop()
    tablet_camera, phone_camera = FakeCamera(tablet), FakeCamera(phone)
    sheet = phone.locator("main")

    tap(tablet, "Load the sample party")
    show(tablet, "Send the party", phone, phone_camera)
    tap(phone, "Kesh")
    tap(phone, "Take it in")
    expect(sheet).to_contain_text("Nothing to send")

    damage(tablet, "Kesh", 9)
    tap(phone, "Edit")
    fill(phone, "Notes", "Owes Oolo 20 Cr")
    tap(phone, "Save")
    expect(sheet).to_contain_text("You have changes to send")
    show(phone, "Send", tablet, tablet_camera)
    tap(tablet, "Take it in")
    tap(tablet, "Close")
    expect(stamina(tablet, "Kesh")).to_have_text("36")

    show(tablet, "Send the party", phone, phone_camera)
    expect(sheet).to_contain_text("Stamina 45 to 36")
    tap(phone, "Take it in")
    expect(sheet).to_contain_text("Nothing to send")
    tap(tablet, "Kesh", role="link")
    for page in (tablet, phone):
        expect(page.locator("main .notes")).to_have_text("Owes Oolo 20 Cr")
        go_to(page, "Party")
        expect(stamina(page, "Kesh")).to_have_text("36")
