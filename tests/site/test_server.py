"""The server behind `frontier serve`."""

from contextlib import closing
from http.client import HTTPConnection
from threading import Thread

import pytest

from frontier.site import SiteError, serve
from frontier.site.server import SiteServer


@pytest.fixture
def server():
    with SiteServer("127.0.0.1", 0) as server:
        server.files = {"index.html": b"page", "a.wasm": b"wasm", "a.mjs": b"module"}
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def ask(server):
    with closing(HTTPConnection(*server.server_address)) as connection:

        def ask(path, method="GET", headers=None):
            connection.request(method, path, headers=headers or {})
            response = connection.getresponse()
            return response, response.read()

        yield ask


@pytest.mark.parametrize(
    ("path", "media_type", "content"),
    [
        ("/?from=home", "text/html", b"page"),
        ("/a.wasm", "application/wasm", b"wasm"),
        ("/a.mjs", "javascript", b"module"),
    ],
)
def test_a_file_comes_with_the_type_that_browsers_insist_on(ask, path, media_type, content):
    response, body = ask(path)
    assert (response.version, response.status, body) == (11, 200, content)
    assert response.headers["Content-Type"].endswith(media_type)


def test_a_file_is_sent_again_only_once_it_has_changed(server, ask):
    held = {"If-None-Match": ask("/", "HEAD")[0].headers["ETag"]}
    assert ask("/", headers=held)[0].status == 304
    server.files = {"index.html": b"next"}
    assert ask("/", headers=held)[1] == b"next"


@pytest.mark.parametrize("path", ["/missing.js", "/pyproject.toml", "/static/"])
def test_nothing_but_the_site_is_served(ask, path):
    assert ask(path)[0].status == 404


def test_a_port_in_use_is_named(server):
    port = server.server_address[1]
    with pytest.raises(SiteError, match=rf"^cannot listen on 127\.0\.0\.1, port {port}: .*in use"):
        serve("127.0.0.1", port, open_browser=False)


def test_a_port_out_of_range_is_refused():
    with pytest.raises(SiteError, match="0-65535"):
        serve("127.0.0.1", 70_000, open_browser=False)
