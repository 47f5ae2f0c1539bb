"""A referee's table, from a spreadsheet's file to a roll in a fight."""

from playwright.sync_api import expect

from tests.browser.pages import fill, go_to, key_in, result, settle, tap

SHEET = "Roll;Desert\r\n1-5;2d10 raiders\r\n6-10;Dunes <b>& dust</b>\r\n".encode("utf-8-sig")


def test_a_file_is_previewed_edited_and_rolled_in_a_fight(page):
    go_to(page, "Rules")
    tap(page, "Paste a table", role="link")
    page.get_by_label("Or open a file").set_input_files(
        {"name": "desert.csv", "mimeType": "text/csv", "buffer": SHEET}
    )
    expect(page.get_by_role("region", name="Preview")).to_contain_text("Dunes <b>& dust</b>")
    settle(page)
    tap(page, "Edit it first")
    fill(page, "Name", "Deep desert")
    tap(page, "1–5")
    fill(page, "To", 7)
    expect(page.locator(".table-status")).to_contain_text("Two rows have 6–7.")
    tap(page, "Make them fit")
    tap(page, "Save")

    go_to(page, "Fight")
    for name in ("Try the sample ambush", "Fight menu", "Roll on a table", "Deep desert"):
        tap(page, name)
    key_in(page, 7, 14)
    expect(result(page)).to_contain_text("Deep desert (own table)")
    expect(result(page)).to_contain_text("14 raiders")
