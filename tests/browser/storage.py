"""What the browser has stored, and the ways that a campaign gets in and out of the page."""

import json

from tests.browser.pages import settle, tap, wait_until_ready


def stored(page, campaign="first"):
    return page.evaluate("(id) => frontierStore.read(id).then(Object.fromEntries)", campaign)


def put_rows(page, rows, campaign="first"):
    """Write behind Python's back, as another tab or another version would."""
    script = """async ([id, rows]) => {
        const { revision = null } = Object.fromEntries(await frontierStore.read(id));
        return frontierStore.write(id, JSON.parse(rows), revision);
    }"""
    assert page.evaluate(script, [campaign, json.dumps(rows)])


def wake(page):
    """As when the tab comes back into view."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    settle(page)


def new_tab(page, route="#/party"):
    tab = page.context.new_page()
    tab.goto(page.url.partition("#")[0] + route, wait_until="commit")
    wait_until_ready(tab)
    return tab


def download(page, button):
    """The name and the text of the file that a button saves."""
    with page.expect_download() as started:
        page.get_by_role("button", name=button).first.click()
    settle(page)
    return started.value.suggested_filename, started.value.path().read_text(encoding="utf-8")


def choose_file(page, content):
    """In the Import dialog. The file is read before Python hears of it."""
    content = content.encode() if isinstance(content, str) else content
    field = page.get_by_label("A backup file").element_handle()
    field.set_input_files({"name": "backup.json", "mimeType": "text/plain", "buffer": content})
    page.wait_for_function("(field) => !field.value", arg=field)
    settle(page)


def damage(page, name, digit):
    """On the Party list."""
    tap(page, f"Damage or heal {name}")
    tap(page, str(digit))
    tap(page, "Damage")


def stamina(page, name):
    """On the Party list."""
    return page.locator(".roster li", has_text=name).locator(".stamina b")
