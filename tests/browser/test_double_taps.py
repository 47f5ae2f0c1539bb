"""One tap, one action: by touch, by mouse and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import go_to, play_both_games, scope, settle, tap, use_real_dice
from tests.browser.pointers import QUICK, Finger, Mouse, centre

HOLD_THE_NEXT_SAVE = """() => {
    const { write } = frontierStore;
    const held = new Promise((resolve) => (window.finishSaving = resolve));
    frontierStore.write = (...all) => {
        frontierStore.write = write;
        return held.then(() => write(...all));
    };
}"""


@pytest.fixture
def page(borrow_app):
    page = borrow_app(route="#/party", reduced_motion="reduce")
    tap(page, "Load the sample party")
    return page


@pytest.fixture(params=[Finger, Mouse])
def pointer(request, page):
    return request.param(page)


def button(page, name):
    return scope(page).get_by_role("button", name=name).first


def last_action(page):
    return page.locator("#undo").get_attribute("aria-label")


def assert_one_action(page, tapping):
    """After `tapping`, one Undo must bring back what there was."""
    before = last_action(page)
    tapping()
    assert last_action(page) != before
    tap(page, "Undo")
    assert last_action(page) == before


def test_experience_is_awarded_once_and_spent_once(page, pointer):
    tap(page, "Kesh", role="link")
    tap(page, "Spend")
    title = page.locator("#sheet-title")
    xp = int(title.inner_text().split()[-2])
    pointer.double_tap(button(page, "+10 XP"))
    expect(title).to_contain_text(f"has {xp + 10} XP")
    tap(page, "+10 XP")
    pointer.double_tap(button(page, "Beam Weapons"))
    tap(page, "Close")
    expect(page.get_by_role("listitem").filter(has_text="Beam Weapons")).to_have_text(
        "Beam Weapons 1"
    )


def test_taps_half_a_second_apart_both_count(page, pointer):
    tap(page, "Kesh", role="link")
    tap(page, "Spend")
    title = page.locator("#sheet-title")
    xp = int(title.inner_text().split()[-2])
    point = centre(button(page, "+1 XP"))
    for after, awarded in ((None, 1), (60, 2), (0.3, 2), (0.2, 3)):
        pointer.tap(point, after=after)
        expect(title).to_contain_text(f"has {xp + awarded} XP")


def test_one_wound_is_removed_though_the_next_moves_under_the_finger(page, pointer):
    tap(page, "Marit", role="link")
    for place in ("Left arm", "Right arm", "Left leg"):
        tap(page, "Add wound")
        tap(page, place)
        tap(page, "Add wound")
    pointer.double_tap(button(page, "Remove wound"))
    expect(page.get_by_role("button", name="Remove wound")).to_have_count(2)


def test_roll_attacks_once_and_a_battle_moves_on_one_turn(page, pointer):
    go_to(page, "Roll")
    tap(page, "All weapons")
    tap(page, "Bare hands")  # They hold nothing that a critical or a fumble would ask about.
    assert_one_action(page, lambda: pointer.double_tap(page.locator("#go")))
    use_real_dice(page)
    pointer.double_tap(page.locator("#go"))
    expect(page.get_by_role("heading", name="To hit")).to_be_visible()
    expect(page.locator("#typed")).to_be_empty()
    expect(page.get_by_role("alert")).to_have_count(0)
    tap(page, "Cancel")

    use_real_dice(page)
    play_both_games(page)
    go_to(page, "Battle")
    tap(page, "Sample battle")
    assert_one_action(page, lambda: pointer.double_tap(button(page, "Auto turn")))


def test_the_tab_bar_under_a_closing_dialog_is_not_hit(page, pointer):
    tap(page, "Damage or heal Marit")
    tap(page, "5")
    point = centre(button(page, "Damage"))
    pointer.tap(point)
    under = page.evaluate(
        "([x, y]) => document.elementFromPoint(x, y).closest('.tabs a').hash", point
    )
    pointer.tap(point, after=QUICK)
    assert page.url.endswith("#/party")
    pointer.tap(point, after=60)
    assert page.url.endswith(under)


def test_a_dialog_is_not_closed_by_the_second_tap_on_its_backdrop(page, pointer):
    go_to(page, "Settings")
    opener = button(page, "All campaigns")
    opener.evaluate("(button) => button.scrollIntoView({ block: 'center' })")
    point = centre(opener)
    pointer.double_tap(opener)
    expect(page.get_by_role("dialog")).to_be_visible()
    pointer.tap(point, after=60)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_steppers_and_keys_take_every_tap(page, pointer):
    tap(page, "Damage or heal Marit")
    pointer.double_tap(button(page, "1"))
    expect(page.locator("#typed")).to_have_text("11")
    pointer.double_tap(button(page, "Erase"))
    expect(page.locator("#typed")).to_be_empty()
    tap(page, "Close")

    tap(page, "Marit", role="link")
    tap(page, "Add condition")
    stepper = page.locator("dialog .stepper input").first
    stepper.fill("3")
    pointer.double_tap(button(page, "More"))
    expect(stepper).to_have_value("5")


def test_a_neighbour_can_be_tapped_at_once_however_near(page, pointer):
    tap(page, "Add character")
    tap(page, "Copy from paper")
    chips = page.get_by_role("group", name="Skills", exact=True).get_by_role("button")
    _, y = centre(chips.first)
    left, right = chips.nth(0).bounding_box(), chips.nth(1).bounding_box()
    pointer.tap((left["x"] + left["width"] - 4, y))
    pointer.tap((right["x"] + 4, y), after=QUICK)
    expect(chips.and_(page.locator("[aria-pressed=true]"))).to_have_count(2)


def test_attacker_and_target_can_be_tapped_in_quick_succession(page, pointer):
    go_to(page, "Fight")
    tap(page, "Try the sample ambush")
    tap(page, "Roll initiative")
    pointer.tap(centre(button(page, "Marit")))
    pointer.tap(centre(button(page, "Dune stalker 1")), after=QUICK)
    expect(page.locator("#go")).to_contain_text("Attack")


def test_an_impatient_tap_on_a_slow_device_is_not_a_second_action(page, pointer):
    def tap_again_before_anything_shows():
        point = centre(page.locator("#go"))
        page.evaluate(HOLD_THE_NEXT_SAVE)
        pointer.tap(point, wait=False)
        pointer.tap(point, after=2, wait=False)
        page.evaluate("finishSaving()")
        settle(page)

    go_to(page, "Roll")
    tap(page, "Check")
    assert_one_action(page, tap_again_before_anything_shows)


def test_each_press_of_a_key_counts_but_holding_it_does_not(page):
    tap(page, "Kesh", role="link")
    tap(page, "Spend")
    title = page.locator("#sheet-title")
    xp = int(title.inner_text().split()[-2])
    button(page, "+1 XP").focus()
    page.keyboard.press("Enter")
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    settle(page)
    expect(title).to_contain_text(f"has {xp + 2} XP")
