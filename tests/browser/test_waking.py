"""The last screen, shown while Python starts, and the taps that are made on it."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from frontier.site.shell import PAGE
from tests.browser.hosting import SUB_PATH
from tests.browser.lending import restart
from tests.browser.pages import (
    LIFT_FINGER,
    SMALL_PHONE,
    fill,
    go_to,
    key_in,
    settle,
    tap,
    unfold,
    use_real_dice,
    wait_until_ready,
)
from tests.browser.storage import put_rows
from tests.browser.test_startup import HOLD_PYTHON
from tests.campaign.saves import AWKWARD

PREFIX = f"frontier:{SUB_PATH}:"
SCREEN = f"{PREFIX}screen"
HIDE = "dispatchEvent(new Event('pagehide'))"
SCROLLED = "(scroller) => scroller.scrollTop"

TAP_AS_PYTHON_FINISHES = """() => new MutationObserver((_, observer) => {
    observer.disconnect();
    const { x, y } = document.querySelector("#kept [data-key=Enter]").getBoundingClientRect();
    document.elementFromPoint(x + 20, y + 20).click();
}).observe(document.getElementById("app"), { childList: true })"""

NOTE_FIRST_FETCH = """
    // However slow the machine, the launch doesn't give up on the screen after its second.
    const later = setTimeout;
    window.setTimeout = (then, ms, ...rest) => (ms === 1000 ? 0 : later(then, ms, ...rest));
    window.wakingAtFirstFetch = new Promise((resolve) => {
        window.fetch = () => new Promise(() => resolve(!!document.querySelector("#kept main")));
    });
"""

FILL_STORAGE = """() => {
    for (let size = 1 << 22, number = 0; size; ) {
        try { localStorage.setItem(number++, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


@pytest.fixture
def fight(borrow_app):
    """The sample ambush with real dice, in turn 1 with the party to act."""
    page = borrow_app(route="#/fight")
    tap(page, "Try the sample ambush")
    use_real_dice(page)
    tap(page, "Roll initiative")
    key_in(page, 9, 1)
    return page


def keep(page):
    page.evaluate(HIDE)
    return page.evaluate("(key) => localStorage.getItem(key)", SCREEN)


def put(page, key, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


@contextmanager
def launched(page, route="", script=""):
    """Another tab, whose Python is held back until `release()`."""
    with page.context.new_page() as tab:
        tab.set_viewport_size(page.viewport_size)
        tab.add_init_script(HOLD_PYTHON + script)
        tab.goto(page.url.partition("#")[0] + route, wait_until="domcontentloaded")
        tab.wait_for_selector("html:not([data-recalling])", state="attached")
        yield tab


@contextmanager
def waking(page, screen=None):
    """Show the kept screen in a borrowed page, and then hand over to a restarted app."""
    put(page, SCREEN, screen or keep(page))
    page.evaluate("""() => {
        document.documentElement.removeAttribute("data-ready");
        document.getElementById("app").replaceChildren();
        // The next script to wait for the document, which has long been loaded, need not.
        document.addEventListener = (_, listener) => (delete document.addEventListener, listener());
    }""")
    page.evaluate((PAGE / "static/js/waking.js").read_text(encoding="utf-8"))
    page.wait_for_selector("html[data-waking]", state="attached")
    yield
    restart(page)
    page.evaluate("frontierWaking.handOver()")
    page.evaluate("document.documentElement.toggleAttribute('data-ready')")
    settle(page)


def note(page):
    return page.locator(".waking-note").inner_text()


def expect_the_tables(tab):
    expect(tab.get_by_text("Tables to read meanwhile")).to_be_visible()
    assert tab.locator("#kept, [data-waking]").count() == 0


def test_a_launch_at_the_bare_address_shows_the_fight_and_carries_out_a_roll(
    fight, accessibility_violations
):
    fight.set_viewport_size({"width": 390, "height": 480})  # So low that the list scrolls.
    tap(fight, "Next turn")
    fight.locator("#app .scroll").evaluate("(scroller) => scroller.scrollTo(0, 120)")
    fight.keyboard.press("7")  # Tapped, it would enter itself.
    fight.wait_for_function(
        "(key) => />7<.output>/.test(JSON.parse(localStorage.getItem(key))?.markup)", arg=SCREEN
    )
    with launched(fight) as tab:
        assert tab.url.endswith("#/fight")
        assert note(tab) == "WAKING This is your last screen."
        expect(tab.locator("#kept .roster > li").first).to_contain_text("55/55")
        expect(tab.get_by_label("Your roll")).to_have_text("")
        assert tab.locator("#kept .scroll").evaluate(SCROLLED) == 120
        assert accessibility_violations(tab) == []
        tab.keyboard.press("4")
        expect(tab.locator(".waking-note").get_by_role("status")).to_have_text("Next: 4")
        tab.evaluate(TAP_AS_PYTHON_FINISHES)
        tab.evaluate("release()")
        wait_until_ready(tab)
        assert tab.locator("#kept, [data-waking]").count() == 0
        expect(tab.locator("dialog:modal .so-far")).to_contain_text("4 Initiative (Party)")
        assert tab.locator(".scroll").evaluate(SCROLLED) == 120


def test_pythons_files_are_not_read_until_the_screen_is_shown(fight):
    keep(fight)
    with launched(fight, script=NOTE_FIRST_FETCH) as tab:
        assert tab.evaluate("wakingAtFirstFetch") is True


def test_a_screen_is_not_kept_on_a_taps_path(fight):
    before = keep(fight)
    after = fight.evaluate(
        """async (key) => {
            document.querySelector(".dice-mode").click();
            await frontierTaps.idle();
            return localStorage.getItem(key);
        }""",
        SCREEN,
    )
    assert after == before != keep(fight)


def test_users_text_stays_text_and_an_ordinary_dialog_is_left_out(borrow_app):
    page = borrow_app(SMALL_PHONE, route="#/party")
    tap(page, "Add character")
    tap(page, "Copy from paper")
    fill(page, "Name", AWKWARD)
    tap(page, "Save")
    go_to(page, "Party")
    tap(page, "Add character")
    with waking(page):
        expect(page.locator("#kept .roster")).to_contain_text(AWKWARD)
        tap(page, "Damage or heal")
        assert page.locator("#kept :is(img, dialog)").count() == 0
    expect(page.get_by_role("dialog")).to_contain_text(AWKWARD)


def test_a_screen_older_than_the_save_or_than_a_draft_says_so(fight):
    screen = keep(fight)
    tap(fight, "Marit")
    with waking(fight, screen):
        assert note(fight) == "WAKING This screen is out of date."
        expect(fight.locator("#announcer")).to_contain_text("This screen is out of date.")
    keep(fight)
    put_rows(fight, {"revision": "newer"})
    with launched(fight) as tab:
        assert note(tab) == "WAKING This screen is out of date."


def test_the_tables_are_shown_in_place_of_a_screen_that_is_not_this_launchs(fight):
    screen = keep(fight)
    with launched(fight, "#/party") as tab:
        expect_the_tables(tab)
        assert tab.url.endswith("#/party")
    with launched(fight, script="Storage.prototype.getItem = () => { throw new Error(); }") as tab:
        expect_the_tables(tab)
    for change in [{"version": "0.1"}, {"markup": "<p>"}, {"route": 7}]:
        put(fight, SCREEN, json.dumps(json.loads(screen) | change))
        with launched(fight) as tab:
            expect_the_tables(tab)
    put(fight, SCREEN, screen)
    fight.evaluate("frontierStore.remove('first')")
    with launched(fight) as tab:
        expect_the_tables(tab)


@pytest.mark.parametrize(
    ("key", "text"), [("campaign", "another"), ("prefs", '{"players_view": true}')]
)
def test_a_switch_of_campaign_or_of_reader_takes_the_screen_away(fight, key, text):
    keep(fight)
    with launched(fight) as tab:
        expect(tab.locator("#kept main")).to_be_visible()
        put(fight, PREFIX + key, text)
        expect_the_tables(tab)
        tab.reload()
        expect_the_tables(tab)


def test_the_players_see_no_screen_that_is_older_than_the_save(fight):
    fight.evaluate("frontierTaps.send('parts.fields.flip', 'prefs.players_view')")
    settle(fight)
    keep(fight)
    with launched(fight) as tab:
        expect(tab.locator("#kept .banner.players")).to_be_visible()
        assert "40/40" not in tab.locator("#kept").text_content()
        put_rows(fight, {"revision": "newer"})
        tab.reload()
        expect_the_tables(tab)


def test_a_failed_start_takes_the_screen_away_with_its_keypad(fight):
    tap(fight, "Next turn")
    keep(fight)
    with launched(fight) as tab:
        expect(tab.get_by_role("dialog")).to_be_visible()
        tab.evaluate("console.error = () => {}; frontierCrashed('MemoryError')")
        tab.get_by_role("button", name="Try again").click(trial=True)
        assert tab.locator("#kept, [data-waking]").count() == 0


def test_of_a_screen_that_is_too_large_only_the_address_is_kept(fight):
    fight.evaluate("frontierLastScreen.drawn('x'.repeat(500_000))")
    assert json.loads(keep(fight)) == {"campaign": "first", "route": "#/fight"}


def test_the_screen_makes_way_for_a_draft_when_storage_is_full(fight):
    keep(fight)
    fight.evaluate(FILL_STORAGE)
    fight.evaluate("frontierPage.remember('draft', 'x'.repeat(1000))")
    assert fight.evaluate("frontierPage.recall('draft').length") == 1000
    tap(fight, "Marit")
    assert keep(fight) is None


def test_several_taps_are_carried_out_in_order(fight):
    with waking(fight):
        tap(fight, "Marit")
        tap(fight, "Guard 2")
        assert note(fight).endswith("Next: Marit, Guard 2")
    expect(fight.locator("#go")).to_contain_text("Attack")
    expect(fight.locator("#dock")).to_contain_text("Guard 2")


def test_a_button_tapped_again_acts_once_and_a_link_after_it_is_followed(borrow_app):
    page = borrow_app(route="#/fight")
    tap(page, "Try the sample ambush")
    tap(page, "Roll initiative")
    with waking(page):
        for name in ["Next turn", "Next turn"]:
            tap(page, name)
        for name in ["Log", "Party"]:
            page.get_by_role("link", name=name).click()
            page.evaluate(LIFT_FINGER)
    expect(page.locator("h1")).to_have_text("Party")
    go_to(page, "Fight")
    expect(page.locator(".turn-bar h2")).to_contain_text("Turn 2")


def test_a_tap_that_would_now_mean_something_else_is_dropped_with_those_after_it(fight):
    screen = keep(fight)
    tap(fight, "Next turn")
    key_in(fight, 9, 1)
    with waking(fight, screen):
        tap(fight, "Next turn")
        tap(fight, "Marit")
    expect(fight.locator(".toast.bad")).to_have_text(
        "The screen has changed. These taps were dropped: “Next turn”, “Marit”."
    )
    expect(fight.locator(".turn-bar h2")).to_contain_text("Turn 2")


def test_a_refused_tap_keeps_its_reason_and_stops_those_after_it(fight):
    tap(fight, "Next turn")
    with waking(fight):
        for key in ["4", "4", "Enter", "5"]:
            fight.keyboard.press(key)
    alert = fight.get_by_role("alert")
    expect(alert).to_contain_text("44")
    expect(alert).to_contain_text("That tap was dropped: “5”.")


def test_what_is_typed_and_unfolded_while_waking_stays(borrow_app):
    page = borrow_app()
    with waking(page):
        unfold(page, "More modifiers")
        field = page.locator("#kept input[data-number]:visible").first
        id = field.get_attribute("id")
        field.fill("37")
    expect(page.locator(f'[id="{id}"]')).to_have_value("37")
    expect(page.locator("details[open]")).to_contain_text("More modifiers")
