"""The start of the page: progress, failure, installation and what Python can import."""

import inspect
import json
import re
import struct
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from frontier.site.archives import contents
from frontier.ui.framework.icons import icon
from tests.browser.chromium import LAN_HOST
from tests.browser.hosting import SUB_PATH
from tests.browser.lending import run_python
from tests.browser.pages import (
    SMALL_PHONE,
    START_TIMEOUT,
    go_to,
    reload,
    retry,
    settle,
    tap,
    try_again,
    unfold,
    use_real_dice,
)
from tests.browser.variants import damaged, next_version, rebuilt, with_browser_module, without

RECORD_PROGRESS = """
    // On loopback, the downloads could end before there is a page to show them on.
    const parsed = new Promise((go) => document.addEventListener("readystatechange", go));
    const fetchNow = fetch;
    window.fetch = (...all) => parsed.then(() => fetchNow(...all));
    window.shown = [];
    new MutationObserver(() => {
        const bar = document.getElementById("boot-progress");
        if (bar) shown.push([bar.value, bar.parentElement.textContent.trim()]);
    }).observe(document, { subtree: true, attributeFilter: ["value"] });
"""

IMPORT_ALL = """
import importlib, js
async def start():
    for name in {modules!r}:
        importlib.import_module(name)
    import segno
    js.document.getElementById("app").innerHTML = segno.make("Volturnus ✦").svg_inline()
    js.document.documentElement.setAttribute("data-ready", "")
"""

BAD_FILES = {
    "pyodide/pyodide.asm.wasm": without,
    "pyscript/core.js": without,
    "static/css/app.css": without,
    "frontier.zip.zst": damaged,
    "pyodide/pyodide.asm.mjs": damaged,
    "static/js/idiomorph.js": damaged,
}


def failure_reason(page):
    page.locator("#boot-failure").wait_for(timeout=START_TIMEOUT)
    return page.locator("#boot-reason")


def test_a_launch_shows_its_progress_and_fetches_each_file_once_from_its_own_path(open_app, server):
    page = open_app(init_script=RECORD_PROGRESS)
    values, texts = zip(*page.evaluate("shown"), strict=True)
    phases = dict.fromkeys(re.sub(r"\d+\.\d", "N", text) for text in texts)
    assert list(phases) == ["Loading N of N MB", "Starting Python", "Opening the app"]
    assert list(values) == sorted(values)
    expect(page.locator("#boot")).to_be_hidden()
    expect(page.locator("#app main")).to_be_visible()

    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    code = [url for url in fetched if "/icons/" not in url]
    assert f"{server.app_url}pyodide/pyodide.asm.wasm" in code
    assert len(code) == len(set(code))
    assert all(url.startswith(server.app_url) for url in fetched)


def test_settings_shows_a_version_that_changes_with_the_code(borrow_app, site):
    page = borrow_app(route="#/settings")
    shown = page.locator("dl > div", has=page.get_by_text("Version", exact=True)).locator("dd")
    expect(shown).to_have_text(re.compile(r"^[\d.]+\+\w{12}$"))
    assert shown.text_content() in site["index.html"].decode()
    assert shown.text_content() not in next_version(site)["index.html"].decode()


def test_drafts_are_kept_under_the_path_of_this_copy(borrow_app):
    page = borrow_app()
    use_real_dice(page)
    keys = page.evaluate("Object.keys(localStorage)")
    assert {key.rpartition(":")[0] for key in keys} == {"frontier:/tools/frontier/"}


def test_a_redraw_keeps_the_focus_the_caret_and_an_open_fold(borrow_app):
    page = borrow_app()
    unfold(page, "More modifiers")
    tap(page, "Hard cover")
    expect(page.get_by_label("Final chance", exact=True)).to_be_visible()

    go_to(page, "Rules")
    search = page.get_by_label("Search the rules")
    search.click()
    for key in ("l", "g", "ArrowLeft", "u", "n"):
        page.keyboard.press(key)
        settle(page)
    expect(search).to_have_value("lung")
    expect(search).to_be_focused()
    expect(page.locator("main").get_by_role("link").first).to_contain_text("Lung wound")


def test_a_stored_theme_colours_the_page_before_python_starts(open_app, server, site):
    server.publish(without(site, "frontier.zip.zst"))
    choose = f"localStorage.setItem('frontier:{SUB_PATH}:theme', 'light')"
    page = open_app(init_script=choose, color_scheme="dark", wait=False, expect_errors="404")
    expect(page.locator("#boot")).to_have_css("background-color", "rgb(240, 226, 198)")


def test_each_bad_file_is_named_and_a_retry_starts_the_app(open_app, server, site):
    page = None
    for name, spoil in BAD_FILES.items():
        server.publish(spoil(site, name))
        if page:
            try_again(page)
        else:
            page = open_app(wait=False, expect_errors="|".join(map(re.escape, BAD_FILES)))
        expect(failure_reason(page)).to_contain_text(f"The file {name} ")
    server.publish(site)
    retry(page)
    expect(page.locator("#app main")).to_be_visible()


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_a_browser_without_webassembly_is_told_so_accessibly(
    open_app, accessibility_violations, scheme
):
    page = open_app(
        SMALL_PHONE, init_script="delete window.WebAssembly", color_scheme=scheme, wait=False
    )
    expect(failure_reason(page)).to_contain_text("needs WebAssembly")
    assert accessibility_violations(page) == []


def test_a_browser_that_refuses_the_runtime_is_told_so(open_app, server, site):
    server.publish(rebuilt(site, {"pyodide/pyodide.asm.wasm": b"\0asm of a later version"}))
    expect(failure_reason(open_app(wait=False))).to_contain_text("could not run Python")


def test_an_exception_at_import_is_shown_with_its_traceback(open_app, server, site):
    server.publish(with_browser_module(site, "raise LookupError('no <b>Sathar</b> here')"))
    page = open_app(wait=False, expect_errors="LookupError")
    expect(failure_reason(page)).to_contain_text("LookupError: no <b>Sathar</b> here")
    page.get_by_text("Technical details").click()
    expect(page.locator("#boot-trace")).to_contain_text('frontier/ui/framework/browser.py", line 1')


def test_the_app_starts_over_plain_http_where_there_is_no_service_worker(open_app, server):
    page = open_app(url=f"http://{LAN_HOST}:{server.port}{SUB_PATH}", service_worker=True)
    assert page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    reload(page)
    expect(page.locator("#app main")).to_be_visible()


def test_the_manifest_opens_the_app_and_its_icons_are_as_it_says(borrow_app):
    page = borrow_app()
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert found["errors"] == []
    assert urljoin(found["url"], manifest["start_url"]) == page.url.partition("#")[0]
    assert urljoin(found["url"], manifest["scope"]) == page.url.partition("#")[0]

    def size(url):
        return "{}x{}".format(*struct.unpack(">II", page.request.get(url).body()[16:24]))

    icons = [icon for icon in manifest["icons"] if icon["type"] == "image/png"]
    assert [
        (icon["sizes"], size(urljoin(found["url"], icon["src"])), icon.get("purpose", "any"))
        for icon in icons
    ] == [
        ("192x192", "192x192", "any"),
        ("512x512", "512x512", "any"),
        ("512x512", "512x512", "maskable"),
    ]
    assert size(page.locator("[rel=apple-touch-icon]").evaluate("(link) => link.href")) == "180x180"


def test_every_shipped_module_imports_in_the_browser(open_app, server, site):
    modules = [
        name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
        for archive in ("frontier.zip.zst", "libraries.zip", "pyodide/python_stdlib.zip")
        for name in contents(site[archive])
        if name.endswith(".pyc")
    ]
    assert {"frontier.ui.framework.templating", "cattrs", "difflib", "statistics", "uuid"} <= set(
        modules
    )
    server.publish(with_browser_module(site, IMPORT_ALL.format(modules=modules)))
    expect(open_app().locator("#app svg")).to_be_visible()


def test_python_runs_on_the_threads_own_stack(borrow_app):
    """On any other, Chromium now and then crashes: see `forgoStackSwitching` in boot.js."""
    code = "from pyodide.ffi import can_run_sync\ncan_run_sync()"
    assert run_python(borrow_app(), code) is False


def test_a_traceback_from_our_bytecode_names_the_right_line(open_app, server, site):
    source = "from frontier.ui.framework.icons import icon\nicon('sathar')"
    server.publish(with_browser_module(site, source))
    page = open_app(wait=False, expect_errors="KeyError")
    expect(failure_reason(page)).to_contain_text("KeyError")
    lines, first = inspect.getsourcelines(icon)
    last = first + len(lines) - 1
    expect(page.locator("#boot-trace")).to_contain_text(f'icons.py", line {last}, in icon')
