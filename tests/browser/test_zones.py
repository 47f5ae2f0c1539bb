"""The Frontier in a real browser."""

import re

from playwright.sync_api import expect

from tests.browser.lending import restart
from tests.browser.pages import (
    SMALL_PHONE,
    TABLET,
    fill,
    key_in,
    result,
    settle,
    tap,
    unfold,
    use_real_dice,
)

MOST_TAPS = 300


def test_the_sample_battle_is_played_to_its_end(borrow_app, accessibility_violations):
    page = borrow_app(route="#/zones")
    tap(page, "Sample battle")
    use_real_dice(page)
    tap(page, "Attack")
    key_in(page, 100)
    page.get_by_role("button", name="Auto turn").press("Enter")
    settle(page)
    key_in(page, 45)
    restart(page)
    expect(page.get_by_role("group", name="Spends")).to_be_hidden()
    unfold(page, "Other amounts")
    expect(page.get_by_role("group", name="Spends")).to_be_visible()
    assert accessibility_violations(page) == []
    page.locator("dialog[open] .primary").click()
    settle(page)
    expect(result(page)).to_contain_text("spends")
    use_real_dice(page)

    decision = page.locator("dialog[open] .primary")
    step = page.locator("#dock button", has_text=re.compile("Auto turn|Next round|End the battle"))
    for _ in range(MOST_TAPS):
        if not step.count():
            break
        (decision if decision.count() else step).dispatch_event("click")
        settle(page)
    expect(result(page)).to_contain_text(re.compile("The (heroes|foes) win"))
    for hero in ("Sable", "Brock", "Imre"):
        expect(page.get_by_role("group", name=hero)).to_be_visible()


def test_zones_are_added_and_linked_by_tapping_and_a_move_is_two_taps(
    borrow_app, accessibility_violations
):
    page = borrow_app(SMALL_PHONE, route="#/zones", color_scheme="light")
    tap(page, "Sample: a boss and 200 minions")
    tap(page, "Edit map")
    tap(page, "Add zone")
    fill(page, "Name", "Vault")
    tap(page, "Save")
    tap(page, "Zone: Vault")
    tap(page, "Zone: Airlock")
    tap(page, "Done")
    vault = page.get_by_role("button", name="Zone: Vault")
    expect(vault).to_have_accessible_name(re.compile("Links to Control deck, Airlock"))

    tap(page, "Token: Brock")
    tap(page, "Zone: Vault")
    expect(
        page.locator(".zone", has=vault).get_by_role("button", name="Token: Brock")
    ).to_be_visible()
    assert page.locator("#battlefield").evaluate("(map) => map.scrollWidth <= map.clientWidth")
    assert accessibility_violations(page) == []


def test_on_a_phone_whoever_is_up_stays_in_view_beside_the_last_result(borrow_app):
    page = borrow_app(route="#/zones")
    tap(page, "Sample battle")
    use_real_dice(page)
    tap(page, "Attack")
    key_in(page, 95)
    expect(result(page)).to_be_in_viewport()
    expect(page.locator(".token.attacker")).to_be_in_viewport(ratio=1)


def test_on_a_wide_screen_the_map_uses_the_room_and_shows_every_zone(borrow_app):
    page = borrow_app(TABLET, route="#/zones")
    tap(page, "Sample battle")
    for width, height in ((1024, 768), (820, 1180), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        for zone in page.locator(".zone").all():
            expect(zone).to_be_in_viewport(ratio=0.99)
        box = page.locator(".map").bounding_box()
        assert box["width"] * box["height"] > 0.3 * width * height


def test_a_mistake_in_the_tier_editor_moves_nothing(borrow_app, accessibility_violations):
    page = borrow_app(route="#/zones/weapons")
    tap(page, "New weapon")
    things = page.locator("dialog :is(input, .sheet-note, .primary)")
    places = "(all) => all.map((each) => each.getBoundingClientRect().top)"
    before = things.evaluate_all(places)
    for label, text in (("Tier 1 lowest score", "5"), ("Tier 1 damage", "lots")):
        fill(page, label, text)
        expect(page.locator(".sheet-note")).to_contain_text(text if text == "lots" else "at 0")
        assert things.evaluate_all(places) == before
    assert accessibility_violations(page) == []


def test_a_tablet_shows_both_add_buttons_under_a_new_map(borrow_app):
    page = borrow_app(TABLET, route="#/zones")
    tap(page, "New battle")
    for name in ("Add hero", "Add foe"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
