"""Find and launch the Chromium that the tests drive."""

import os
import shutil

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

THRIFTY = (
    # A profile's tabs share a process, and with it the compiled WebAssembly.
    "--process-per-site",
    # Optimising it doubles the work of a launch, and is never paid back.
    "--js-flags=--liftoff-only",
    # Emulating a GPU makes each tap half as dear again.
    "--disable-gpu",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
)
"""Flags that spare the processor, and change nothing that a page can do."""

LAN_HOST = "table.test"
"""A name for loopback that the browser doesn't trust, as it wouldn't a laptop on the Wi-Fi."""

_HOSTS = f"MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
LOOPBACK = [f"--host-resolver-rules={_HOSTS}", "--no-proxy-server"]
"""With these, a browser can reach loopback and nothing else."""


def find():
    """The browser that FRONTIER_CHROMIUM names or PATH has. None stands for Playwright's own."""
    on_path = filter(None, map(shutil.which, NAMES))
    return os.environ.get("FRONTIER_CHROMIUM") or next(on_path, None)


def launch(playwright, *flags):
    """Launch a browser that can reach loopback and nothing else."""
    return playwright.chromium.launch(executable_path=find(), args=[*LOOPBACK, *flags])
