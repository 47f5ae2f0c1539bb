"""What the build makes, and what it says when it can't."""

import json
import re

import pytest

from frontier.site import SiteError, build
from frontier.site.archives import contents
from frontier.site.assembly import assemble, static_files
from frontier.site.bytecode import compiled_zip
from frontier.site.files import integrity, read_tree
from frontier.site.output import RECORD, write
from frontier.site.package import package_zip
from frontier.site.snapshot import snapshot_name
from tests.browser.variants import with_snapshot


def test_every_address_in_the_page_is_relative_and_is_a_file_of_the_site(site):
    addresses = re.findall(r'(?:src|href|config)="(?:\./)?([^"]+)"', site["index.html"].decode())
    assert "pyodide/pyodide.mjs" in addresses
    assert {address for address in addresses if not address.startswith("#/")} <= site.keys()


def test_the_service_worker_has_the_hash_of_every_other_file_but_the_snapshot(site):
    site = with_snapshot(site)
    worker = site["service-worker.js"].decode().removeprefix("const CACHES = ")
    caches, _ = json.JSONDecoder().raw_decode(worker)
    listed = sorted(pair for hashes in caches.values() for pair in hashes.items())
    others = site.keys() - {"service-worker.js", snapshot_name(site)}
    assert listed == sorted((name, integrity(site[name])) for name in others)


def test_our_package_goes_as_bytecode_without_the_command_or_the_libraries(site):
    names = contents(site["frontier.zip.zst"])
    assert "frontier/ui/framework/browser.pyc" in names
    assert any(name.startswith("frontier/ui/framework/compiled_templates/") for name in names)
    assert {name.partition("/")[0] for name in names} == {"frontier"}
    assert not [name for name in names if "/cli/" in name or name.endswith((".py", ".html"))]


@pytest.mark.parametrize(
    "text",
    [
        "The Frontier contributors",
        "Mozilla Public License",
        "Open Font License",
        "segno",
        "zxing-wasm",
        "ZXing-C++",
    ],
)
def test_the_site_carries_its_licences(site, text):
    assert text in site["licences.txt"].decode()


def test_a_second_build_is_the_same_and_needs_no_node(monkeypatch, tmp_path):
    site = assemble()
    monkeypatch.setenv("PATH", "")
    build(tmp_path / "new/site")
    assert read_tree(tmp_path / "new/site") == site


def test_a_first_build_without_node_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("FRONTIER_CACHE", str(tmp_path / "cache"))
    with pytest.raises(SiteError, match=r"install Node\.js 18 or later"):
        build(tmp_path / "site")


def test_stylesheets_are_joined_in_name_order_but_for_the_one_inside_the_page(tmp_path):
    write({"css/b.css": b"b", "css/boot.css": b"boot", "css/a.css": b"a", "x.svg": b"x"}, tmp_path)
    assert static_files(tmp_path) == {"static/css/app.css": b"a\nb", "static/x.svg": b"x"}


def test_a_syntax_error_is_reported_with_its_file_and_line():
    with pytest.raises(SiteError, match=r"^node failed: SyntaxError: rules/shot\.py, line 2: "):
        compiled_zip("frontier", {"rules/shot.py": b"a = 1\nb = = 2\n"}, strip=False)


def test_a_broken_template_is_reported_with_its_file_and_line(tmp_path):
    write({"ui/roll/verdict.html": b"<p>\n{% endif %}"}, tmp_path)
    with pytest.raises(SiteError, match=r"^template roll/verdict\.html, line 2: "):
        package_zip(tmp_path)


def test_a_rebuild_removes_our_stale_files_and_keeps_everyone_elses(tmp_path):
    write({"index.html": b"1", "old/deep/a.js": b"a", "common/b.js": b"b"}, tmp_path)
    (tmp_path / "common/notes.txt").write_bytes(b"mine")
    write({"index.html": b"2"}, tmp_path)
    assert read_tree(tmp_path) == {"index.html": b"2", "common/notes.txt": b"mine"}
    assert not (tmp_path / "old").exists()


def test_a_file_of_the_users_in_the_way_stops_the_build_before_it_writes(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(SiteError, match=r"would overwrite index\.html"):
        write({"app.js": b"a", "index.html": b"ours"}, tmp_path)
    assert read_tree(tmp_path) == {"index.html": b"my home page"}


def test_an_edited_record_removes_nothing_outside_the_directory(tmp_path):
    write({"diary.txt": b"mine", f"site/{RECORD}": b"../diary.txt\n\n"}, tmp_path)
    write({"index.html": b"1"}, tmp_path / "site")
    assert read_tree(tmp_path) == {"diary.txt": b"mine", "site/index.html": b"1"}


@pytest.mark.parametrize(
    ("target", "message"),
    [("notes", "it is a file"), ("notes/site", "cannot write"), ("x" * 300, "cannot write")],
    ids=["a file", "under a file", "a name too long"],
)
def test_a_place_that_cannot_be_a_directory_is_refused(tmp_path, target, message):
    (tmp_path / "notes").write_bytes(b"mine")
    with pytest.raises(SiteError, match=message):
        write({"index.html": b"ours"}, tmp_path / target)
    assert read_tree(tmp_path) == {"notes": b"mine"}
