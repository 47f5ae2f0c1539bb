"""Serve the site from memory."""

import mimetypes
import os
import socket
import webbrowser
import zlib
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from threading import Thread
from urllib.parse import unquote

from frontier.site.assembly import assemble
from frontier.site.errors import SiteError
from frontier.site.files import Files
from frontier.site.shell import INDEX

# Python's own table, since the system's may give scripts a type that browsers refuse to run.
MEDIA_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}


def serve(host: str, port: int, *, open_browser: bool) -> None:
    """Build what has changed and serve the app until Ctrl-C. Port 0 takes any free port."""
    with suppress(KeyboardInterrupt), _listen(host, port) as server:
        server.files = assemble()
        print(f"Frontier is at {server.url} (Ctrl-C stops it)", flush=True)
        if open_browser:
            # A browser in the terminal would block, and wait for a server that hasn't started.
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


class SiteServer(ThreadingTCPServer):
    """An HTTP/1.1 server for `files`."""

    allow_reuse_address = os.name != "nt"  # Windows would let two servers share the port.
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, host: str, port: int) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.files: Files = {}
        super().__init__((host, port), _Handler)

    @property
    def url(self) -> str:
        """The address at which a browser on this computer finds the server."""
        host, port = self.socket.getsockname()[:2]
        if host in ("0.0.0.0", "::"):
            host = "localhost"
        return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _listen(host: str, port: int) -> SiteServer:
    try:
        return SiteServer(host, port)
    except (OSError, OverflowError, TypeError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SiteError(f"cannot listen on {host}, port {port}: {cause}") from error


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"  # Chromium ignores the ETags of HTTP/1.0.
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed in mid-download.
            super().handle()

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        """Send the status and headers, and return the body that goes with them."""
        path = unquote(self.path.partition("?")[0])
        name = (path + INDEX if path.endswith("/") else path).removeprefix("/")
        content = self.server.files.get(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        etag = f'"{zlib.crc32(content):x}-{len(content):x}"'
        unchanged = self.headers["If-None-Match"] == etag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        media_type = MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("ETag", etag)
        self.end_headers()
        return b"" if unchanged else content

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002
        """Log nothing, which keeps the terminal for the address."""
