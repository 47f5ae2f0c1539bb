"""A character goes from one phone to another."""

from playwright.sync_api import expect

from tests.browser.pages import fill, go_to, settle, tap
from tests.browser.storage import damage, download, stamina, stored
from tests.campaign.saves import AWKWARD
from tests.saves.kept import CODE

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.0 Safari/605.1.15"


def send(page):
    """From a sheet."""
    tap(page, "Send to a phone")
    expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text(f"Send {AWKWARD}")
    expect(page.get_by_role("img", name="QR code of the link")).to_be_in_viewport(ratio=1)
    tap(page, "Copy link")
    link = page.evaluate("navigator.clipboard.readText()")
    expect(page.get_by_label("Link", exact=True)).to_have_value(link)
    tap(page, "Close")
    return link


def follow(page, link):
    page.goto(link)
    settle(page)


def test_a_link_is_previewed_and_then_added_updated_or_copied(borrow_app, accessibility_violations):
    sender = borrow_app(route="#/party")
    tap(sender, "Add character")
    tap(sender, "Copy from paper")
    fill(sender, "Name", AWKWARD)
    fill(sender, "Notes", f"</textarea>{AWKWARD}")
    tap(sender, "Save")
    unhurt = send(sender)
    go_to(sender, "Party")
    damage(sender, AWKWARD, 7)
    tap(sender, "Zoë", role="link")
    link = send(sender)

    receiver = borrow_app(route="#" + unhurt.partition("#")[2])
    main = receiver.locator("main")
    expect(main.get_by_role("heading", level=2)).to_have_text(AWKWARD)
    assert [row for row in stored(receiver) if row.startswith("record/")] == ["record/rules"]
    tap(receiver, "Add to my party")
    expect(main.locator(".notes")).to_have_text(f"</textarea>{AWKWARD}")

    follow(receiver, link)
    expect(main).to_contain_text("Stamina 45 to 38")
    assert accessibility_violations(receiver) == []
    tap(receiver, "Take it in")
    go_to(receiver, "Party")
    expect(stamina(receiver, "Zoë")).to_have_text(["38"])
    tap(receiver, "Undo")

    tap(receiver, "Add character")
    tap(receiver, "From a link")
    fill(receiver, "Or paste a backup, house rules or a link", f"Here she is: {link} Enjoy!")
    tap(receiver, "Read pasted text")
    tap(receiver, "Add a copy")
    go_to(receiver, "Party")
    expect(stamina(receiver, "Zoë")).to_have_text(["45", "38"])

    go_to(receiver, "Log")
    expect(main).to_contain_text(f"Received {AWKWARD} (copy)")
    assert f"Updated {AWKWARD} from a link" in download(receiver, "Export as text")[1]
    expect(main.locator("img")).to_have_count(0)


def test_safari_points_to_the_installed_app_and_a_link_that_was_cut_off_says_so(open_app):
    page = open_app(route=f"#/party/link/{CODE}", user_agent=IPAD)
    main = page.locator("main")
    expect(main).to_contain_text("open Frontier from the Home Screen")
    expect(main).to_contain_text('numbers come too, for: Zoë\'s "Sting", Skeinsuit.')
    follow(page, page.url[:-200])
    expect(page.get_by_role("alert")).to_contain_text("That link is cut off")
    expect(page.get_by_role("button", name="Add to my party")).to_have_count(0)
