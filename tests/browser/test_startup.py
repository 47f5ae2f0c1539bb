"""The wait for Python, browsers that are too old, and the Content-Security-Policy."""

import pytest
from playwright.sync_api import expect

from frontier.starfrontiers.tables.stock import TABLES
from tests.browser.hosting import Host
from tests.browser.pages import SMALL_PHONE, TABLET, wait_until_ready
from tests.browser.updating import SKIP_PYTHON

HOLD_PYTHON = """
    const held = new Promise((resolve) => (window.release = resolve));
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...all) => held.then(() => instantiateStreaming(...all));
"""

TAP_AS_PYTHON_FINISHES = """
    new MutationObserver((_, observer) => {
        if (!document.querySelector("#app main")) return;
        observer.disconnect();
        document.querySelector('#waiting a[href="#/log"]').click();
    }).observe(document, { subtree: true, childList: true });
"""

RECORD_VIOLATIONS = """
    window.refused = new Set();
    addEventListener("securitypolicyviolation", (event) => refused.add(event.effectiveDirective));
"""

REACH_FOR = """
    async (url) => {
        const add = (tag, properties) => new Promise((resolve) => {
            const handlers = { onload: resolve, onerror: resolve };
            document.body.append(Object.assign(document.createElement(tag), properties, handlers));
        });
        await fetch(url, { mode: "no-cors" }).catch(() => {});
        await add("script", { src: url });
        await add("img", { src: url });
        await add("link", { rel: "stylesheet", href: url });
    }
"""

FRAME = """
    (src) => new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        document.body.append(Object.assign(document.createElement("iframe"), { src }));
    })
"""


@pytest.fixture
def waiting(open_app):
    def waiting(size=SMALL_PHONE, **options):
        page = open_app(size, init_script=HOLD_PYTHON, wait=False, **options)
        expect(page.locator("#boot-phase")).to_have_text("Starting Python", timeout=30_000)
        return page

    return waiting


def finish_starting(page):
    page.evaluate("release()")
    wait_until_ready(page)


@pytest.mark.parametrize(("size", "scheme"), [(SMALL_PHONE, "dark"), (TABLET, "light")])
def test_every_table_can_be_read_before_python_starts(
    waiting, accessibility_violations, size, scheme
):
    page = waiting(size, color_scheme=scheme)
    assert {
        table.locator("caption").text_content(): table.locator("tbody th").all_text_contents()
        for table in page.locator("table").all()
    } == {table.title: [table.span(row) for row in table.rows] for table in TABLES.values()}
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    assert page.locator("#waiting-tables").evaluate("(e) => e.scrollWidth <= e.clientWidth")
    assert accessibility_violations(page) == []


def test_the_app_takes_the_place_of_a_frame_with_the_same_links(waiting):
    page = waiting()
    links = page.locator(".top a, .tabs a")
    before = links.evaluate_all("(links) => links.map((link) => link.hash)")
    finish_starting(page)
    assert links.evaluate_all("(links) => links.map((link) => link.hash)") == before
    assert [page.locator(tag).count() for tag in ("main", "h1", "nav")] == [1, 1, 1]
    expect(page.locator("h1")).to_have_text("Roll")


def test_an_early_tap_on_a_screen_is_acknowledged_and_kept(waiting):
    page = waiting()
    page.get_by_role("link", name="Party").click()
    expect(page.get_by_text("Party will open in a moment.")).to_be_visible()
    finish_starting(page)
    expect(page.locator("h1")).to_have_text("Party")


def test_a_tap_made_as_python_draws_its_first_screen_is_kept(open_app):
    expect(open_app(init_script=TAP_AS_PYTHON_FINISHES).locator("h1")).to_have_text("Log")


def test_a_table_chosen_early_stays_open(waiting):
    page = waiting()
    page.locator("#waiting .options a").nth(2).click()
    finish_starting(page)
    expect(page.locator("caption")).to_have_text(list(TABLES.values())[2].title)


def test_a_reader_keeps_their_row_where_it_was(waiting):
    page = waiting()
    row = page.locator("table", has_text="Hit location").locator("tr").nth(5)
    row.evaluate("(row) => row.scrollIntoView({ block: 'center' })")
    before = row.bounding_box()["y"]
    finish_starting(page)
    expect(page.get_by_role("button", name="Roll on this table")).to_be_visible()
    assert row.bounding_box()["y"] == pytest.approx(before, abs=2)


def test_a_browser_too_old_for_the_stylesheet_is_told_so(open_app):
    page = open_app(init_script="CSS.supports = () => false", wait=False)
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old for Frontier.")
    expect(page.locator("#waiting")).to_be_hidden()


def test_a_browser_that_cannot_run_the_boot_script_is_told_so(open_app):
    page = open_app(init_script="delete window.CSS", wait=False, expect_errors="CSS is not defined")
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old for Frontier.")


def test_the_policy_lets_nothing_reach_another_origin(open_app):
    other = Host()
    try:
        page = open_app(init_script=RECORD_VIOLATIONS, expect_errors=f":{other.port}")
        assert page.evaluate("[...refused]") == []
        page.evaluate(REACH_FOR, other.app_url)
        assert other.connections == []
        # Chromium opens a socket ahead for any frame, even one that it then refuses.
        assert page.evaluate(FRAME, other.app_url) == "frame-src"
    finally:
        other.stop()
    assert {"connect-src", "script-src-elem", "img-src", "style-src-elem"} <= set(
        page.evaluate("[...refused]")
    )


def test_the_policy_refuses_injected_scripts_handlers_and_eval(open_app):
    page = open_app(init_script=SKIP_PYTHON, expect_errors="Content Security Policy")
    ran = page.evaluate("""async () => {
        window.ran = [];
        const script = document.createElement("script");
        document.body.append(Object.assign(script, { text: "ran.push('script')" }));
        document.body.insertAdjacentHTML("beforeend", `<p onclick="ran.push('handler')"></p>`);
        document.body.lastElementChild.click();
        setTimeout("ran.push('eval')");
        await new Promise((resolve) => setTimeout(resolve));
        return ran;
    }""")
    assert ran == []
