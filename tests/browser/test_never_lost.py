"""Each way that table companions are known to lose a campaign."""

import json
import re
from datetime import date, timedelta

from playwright.sync_api import expect

from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.starfrontiers.state import character_in
from tests.browser.lending import restart
from tests.browser.pages import (
    SMALL_PHONE,
    START_TIMEOUT,
    fill,
    go_to,
    key_in,
    result,
    tap,
    use_real_dice,
)
from tests.browser.probes import MISFITS, TAP, press
from tests.browser.storage import (
    choose_file,
    damage,
    download,
    new_tab,
    put_rows,
    stamina,
    stored,
    wake,
)
from tests.browser.variants import without
from tests.campaign.saves import AWKWARD, EVERY_FIELD, altered, backup_of, contents, sample_campaign
from tests.saves.kept import BACKUP, ROWS

MARIT = "record/character/sample-human"

WATCH_WHAT_IS_SHOWN = """
    window.order = [];
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (store, mode) {
        const begun = transaction.call(this, store, mode);
        if (mode === "readwrite") begun.addEventListener("complete", () => order.push("stored"));
        return begun;
    };
    new MutationObserver(() => order.includes("shown") || order.push("shown"))
        .observe(document.querySelector("main"), { subtree: true, childList: true });
"""

FULL_AT_THE_JOURNAL = """
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
        if (window.full && key[1].startsWith("journal/")) {
            throw new DOMException("", "QuotaExceededError");
        }
        return put.call(this, value, key);
    };
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...parameters) {
        return (window.opened = open.apply(this, parameters));
    };
"""

DENIED = """
    for (const name of ["indexedDB", "localStorage"]) {
        Object.defineProperty(window, name, {
            get() { throw new DOMException("", "SecurityError"); },
        });
    }
"""

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"

GRANTS_PERSISTENCE = """
    window.asked = 0;
    navigator.storage.persist = async () => Boolean((asked += 1));
"""

SHARE_SHEET = """
    navigator.share = async ({ files: [file] }) => {
        if (window.cancels) throw new DOMException("", "AbortError");
        window.shared = [file.name, await file.text()];
    };
"""


def with_party(open_app, **options):
    page = open_app(route="#/party", **options)
    tap(page, "Load the sample party")
    return page


def marit_in(text):
    return character_in(read_backup(text).campaign, "sample-human")


def test_closing_the_tab_in_mid_critical_or_with_a_sheet_half_typed_loses_nothing(open_app):
    page = open_app(route="#/settings")
    tap(page, "Import a backup")
    choose_file(page, backup_of(sample_campaign(EVERY_FIELD)))
    tap(page, "Add as a new campaign")
    tap(page, "Add character")
    tap(page, "Copy from paper")
    page.get_by_label("Name", exact=True).fill("Half typed")
    go_to(page, "Party")
    tap(page, "Marit", role="link")
    tap(page, "Attack: Laser rifle")
    tap(page, "Target: Anyone")
    tap(page, "Kesh")
    use_real_dice(page)
    tap(page, "Roll attack")
    key_in(page, "03", 19, 45)
    page.close()

    page = new_tab(page, "")
    expect(page.get_by_role("dialog")).to_contain_text("Stamina check: Kesh")
    key_in(page, 10, 7)
    expect(result(page)).to_contain_text("Critical hit: right leg")
    go_to(page, "Party")
    expect(stamina(page, "Kesh")).to_have_text("26")
    campaign = read_backup(download(page, "Back up")[1]).campaign
    assert character_in(campaign, "every-field") == EVERY_FIELD
    assert character_in(campaign, "sample-human").weapons[0].loaded == 17
    tap(page, "Add character")
    tap(page, "Copy from paper")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Half typed")


def test_a_result_is_shown_only_once_stored_and_a_full_store_keeps_its_last_save(open_app):
    page = with_party(open_app, init_script=FULL_AT_THE_JOURNAL)
    tap(page, "Damage or heal Marit")
    tap(page, "1")
    page.evaluate(f"() => {{ {WATCH_WHAT_IS_SHOWN} }}")
    tap(page, "Damage")
    assert page.evaluate("order") == ["stored", "shown"]

    saved, warning = stored(page), page.get_by_role("alert")
    page.evaluate("window.full = true")
    damage(page, "Marit", 2)
    expect(warning).to_contain_text("Not saved. This browser's storage is full.")
    expect(warning).to_be_in_viewport()
    assert marit_in(download(page, "Back up")[1]).hurt == 3
    assert stored(page) == saved

    page.evaluate("window.full = false")
    damage(page, "Marit", 4)
    expect(warning).to_have_count(0)
    page.evaluate("opened.result.close()")  # As Safari does to a page in the background.
    tap(page, "Undo")
    expect(warning).to_have_count(0)
    rows = stored(page)
    assert json.loads(rows[MARIT])["character"]["hurt"] == 3
    assert json.loads(rows["journal/000000002"])["title"] == "Marit: 2 damage"


def test_with_storage_denied_play_goes_on_under_a_warning_and_can_be_exported(open_app):
    page = with_party(open_app, init_script=DENIED)
    damage(page, "Marit", 5)
    expect(page.get_by_role("alert")).to_contain_text("storage can't be used (SecurityError)")
    assert marit_in(download(page, "Back up")[1]).hurt == 5


def test_a_stale_tab_never_overwrites_the_newer_one(borrow_app):
    stale = with_party(borrow_app)
    newer = new_tab(stale)
    damage(newer, "Marit", 9)
    saved = stored(newer)
    databases = stale.evaluate("indexedDB.databases()")
    assert [database["name"] for database in databases] == ["frontier:/tools/frontier/:campaigns"]
    tap(stale, "Undo")
    expect(stale.locator("#notice")).to_contain_text("Another tab changed this campaign")
    expect(stamina(stale, "Marit")).to_have_text("46")
    assert stored(newer) == saved

    damage(stale, "Marit", 1)
    wake(newer)
    expect(stamina(newer, "Marit")).to_have_text("45")
    newer.close()


def test_a_damaged_save_is_left_alone_and_the_last_good_copy_and_raw_file_both_open(borrow_app):
    page = with_party(borrow_app)
    damage(page, "Marit", 9)
    put_rows(page, {MARIT: stored(page)[MARIT][:99], "revision": {"not": "text"}})
    damaged = stored(page)
    restart(page)
    expect(page.get_by_role("alert")).to_contain_text("character/sample-human: is not readable")
    _, raw = download(page, "Save the raw file")
    assert json.loads(raw)["rows"][MARIT] == damaged[MARIT]

    tap(page, "Open the last good copy")
    expect(stamina(page, "Marit")).to_have_text("46")
    damage(page, "Marit", 1)
    go_to(page, "Settings")
    tap(page, "Import a backup")
    choose_file(page, raw)
    expect(page.get_by_role("dialog")).to_contain_text("My campaign (recovered)")
    tap(page, "Add as a new campaign")
    expect(stamina(page, "Marit")).to_have_text("46")
    assert stored(page) == damaged


def test_a_save_from_a_newer_version_is_left_alone_even_by_a_tab_that_was_open(borrow_app):
    page = with_party(borrow_app)
    rows = stored(page)
    head = altered(rows["head"], "format", 999)
    kept = {f"before-update/{row}": rows[row] for row in ("head", MARIT)}
    put_rows(page, kept | {"head": head, "spare/head": head, "revision": "newer"})
    newer = stored(page)
    damage(page, "Marit", 9)
    expect(page.get_by_role("alert")).to_contain_text("saved by a newer version")
    assert json.loads(download(page, "Save the raw file")[1])["rows"]["head"] == head
    tap(page, "Open the last good copy")
    expect(stamina(page, "Marit")).to_have_text("55")
    assert stored(page) == newer


def test_an_unexpected_error_is_shown_keeps_the_campaign_and_offers_a_backup(
    borrow_app, accessibility_violations
):
    page = borrow_app(SMALL_PHONE, route="#/party", expect_errors="ValueError: zip")
    page.evaluate(TAP, '["party.screen.samples"]')
    page.evaluate(TAP, '["party.screen.samples", "one argument too many"]')
    banner = page.get_by_role("alert").filter(has_text="Something went wrong")
    with page.expect_download() as started:
        banner.get_by_role("button", name="Back up").click()
    assert "character/sample-human" in json.loads(started.value.path().read_bytes())["records"]
    assert [*page.evaluate(MISFITS), *accessibility_violations(page)] == []
    press(page, "Dismiss")
    assert banner.count() == 0
    assert page.get_by_role("link", name="Marit").is_visible()


def test_every_campaign_can_be_rescued_when_python_fails_to_start(open_app, server, site):
    server.publish(without(site, "frontier.zip.zst"))
    page = open_app(wait=False, expect_errors="frontier.zip.zst")
    page.wait_for_function("() => window.frontierStore")
    put_rows(page, ROWS)
    put_rows(page, sample_campaign(name=AWKWARD).rows.texts, "second")
    page.reload()
    page.locator("#boot-failure").wait_for(timeout=START_TIMEOUT)
    expect(page.locator("#rescue button")).to_have_text(
        ["Save a copy of Crash on Volturnus", f"Save a copy of {AWKWARD}"]
    )
    _, text = download(page, "Save a copy of Crash")
    assert contents(read_backup(text)) == contents(read_backup(BACKUP))


def test_an_iphone_is_told_to_install_first_asked_to_keep_data_and_shown_the_backups_age(open_app):
    page = open_app(route="#/party", user_agent=IPHONE, init_script=GRANTS_PERSISTENCE)
    main = page.locator("main")
    expect(page.get_by_text("Install Frontier before you enter characters")).to_be_in_viewport()
    assert page.evaluate("asked") == 0
    tap(page, "Load the sample party")
    assert page.evaluate("asked") == 1
    expect(main).to_contain_text("Never backed up")
    download(page, "Back up")
    expect(main).to_contain_text("Last backup: today")

    head = altered(stored(page)["head"], "backed_up", str(date.today() - timedelta(days=9)))
    put_rows(page, {"head": head, "spare/head": head, "revision": "later"})
    wake(page)
    expect(main).to_contain_text("Last backup: 9 days ago")
    go_to(page, "Settings")
    expect(main).to_contain_text(re.compile(r"promises to keep the data\s*Yes"))


def test_a_backup_goes_by_share_sheet_text_or_file_and_comes_back_beside_the_original(
    open_app, accessibility_violations
):
    page = with_party(open_app, init_script=SHARE_SHEET)
    main, dialog = page.locator("main"), page.get_by_role("dialog")
    expect(main).not_to_contain_text("Install Frontier")
    go_to(page, "Settings")
    tap(page, "Rename")
    fill(page, "Name", AWKWARD)
    tap(page, "Rename")

    page.evaluate("window.cancels = true")
    tap(page, "Share")
    expect(page.locator("#notice")).to_contain_text("no new backup")
    expect(main).to_contain_text("Never backed up")
    page.evaluate("window.cancels = false")
    tap(page, "Share")
    expect(main).to_contain_text("Last backup: today")
    tap(page, "Copy as text")
    copied = page.evaluate("navigator.clipboard.readText()")
    stem = f"frontier-zoë-o-hara-img-src-x-{date.today()}"
    files = dict([page.evaluate("shared"), download(page, "Save a file")])
    assert list(files) == [f"{stem}.txt", f"{stem}.json"]
    assert {read_backup(text).head.name for text in (copied, *files.values())} == {AWKWARD}

    original = stored(page)
    tap(page, "Import a backup")
    choose_file(page, b"\0\0\0\x18ftypheic\xff\xfe\xfd")
    expect(dialog.get_by_role("alert")).to_contain_text("not Unicode text")
    choose_file(page, altered(copied, "records.character/sample-human.rank", "x").encode("utf-16"))
    expect(dialog.get_by_role("alert")).to_contain_text("sample-human.rank: must be a whole number")
    dialog.get_by_label("Or paste a backup, house rules or a link").press("ControlOrMeta+V")
    tap(page, "Read pasted text")
    expect(dialog.get_by_role("heading")).to_have_text(AWKWARD)
    expect(dialog).to_contain_text("Party (4): Marit, Kesh, Oolo, Tzik-Ka")
    assert len(page.evaluate("frontierStore.readAcross('head')")) == 1
    tap(page, "Add as a new campaign")
    damage(page, "Marit", 9)
    assert stored(page) == original

    go_to(page, "Settings")
    tap(page, "All campaigns")
    expect(dialog.get_by_role("listitem").first).to_contain_text(AWKWARD)
    assert accessibility_violations(page) == []
    tap(page, f"Delete {AWKWARD}")
    expect(dialog.get_by_role("heading")).to_have_text(f"Delete {AWKWARD}?")
    tap(page, "Delete for good")
    assert stored(page) == {}
    assert len(page.evaluate("frontierStore.readAcross('head')")) == 1
