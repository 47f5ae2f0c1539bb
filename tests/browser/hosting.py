"""A loopback host that keeps the site under a sub-path, as GitHub Pages does."""

import socket
from contextlib import suppress
from threading import Thread

from frontier.site.server import SiteServer

SUB_PATH = "/tools/frontier/"


class Host(SiteServer):
    """Serves from the moment it is made until `stop`. `connections` has each one it accepted."""

    def __init__(self):
        super().__init__("127.0.0.1", 0)
        self.port = self.server_address[1]
        self.app_url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        self.connections = []
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def publish(self, site, path=SUB_PATH):
        """Put these files at `path`, in place of whatever was there."""
        root = path.removeprefix("/")
        others = {name: data for name, data in self.files.items() if not name.startswith(root)}
        self.files = others | {root + name: data for name, data in site.items()}

    def stop(self):
        """Refuse new connections, and cut those that the browser has kept alive."""
        self.shutdown()
        self.server_close()
        for connection in self.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def process_request(self, request, client_address):
        self.connections.append(request)
        super().process_request(request, client_address)
