"""Launch Firefox and WebKitGTK through Selenium, at a phone's size and with no background calls."""

import os
import shutil
import signal
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen
from tempfile import TemporaryDirectory

import pytest
from selenium import webdriver

from tests.browser.pages import PHONE

# Selenium would otherwise download drivers and report its use.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}

QUIET_FIREFOX = {
    "network.dns.disabled": True,  # The site is at 127.0.0.1, which needs no look-up.
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


def program(*names, source):
    """The first of these on PATH. A missing browser fails its test, as a skip would go unseen."""
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on PATH. {source}", pytrace=False)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    options.binary_location = program("firefox-esr", "firefox", source="Install Firefox.")
    service = webdriver.FirefoxService(
        program("geckodriver", source="Get it from conda-forge, Homebrew or Mozilla."),
        # Without this, a release build ignores `services.settings.server`.
        env=os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},
    )
    with webdriver.Firefox(options, service) as driver:
        # The window itself can't be made this narrow.
        driver.browsing_context.set_viewport(driver.current_window_handle, PHONE)
        yield driver


@contextmanager
def webkit():
    path = program("WebKitWebDriver", source="Install the package webkit2gtk-driver.")
    with virtual_screen() as display, TemporaryDirectory() as settings:
        # With its usual toolbar, the window is at least 447 pixels wide.
        style = Path(settings, "gtk-3.0/gtk.css")
        style.parent.mkdir()
        style.write_text("* { min-width: 0; padding: 0; margin: 0; }")
        screen = {"DISPLAY": display, "GDK_BACKEND": "x11", "XDG_CONFIG_HOME": settings}
        service = webdriver.WebKitGTKService(path, env=os.environ | screen)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            toolbar = driver.execute_script("return outerHeight - innerHeight")
            driver.set_window_size(PHONE["width"], PHONE["height"] + toolbar)
            yield driver


@contextmanager
def undriven_webkit(url, profile=None):
    """Open a page with no WebDriver, in a profile that is kept on disk, and yield the process.

    The profile is a new one, unless its folder is given. The process's `stdout` has what the page
    writes to the console.
    """
    places = [str(path) for path in Path("/usr").glob("lib/*/webkit2gtk-4.*/MiniBrowser")]
    path = program("MiniBrowser", *places, source="Install the package webkit2gtk-driver.")
    with virtual_screen() as display, TemporaryDirectory(ignore_cleanup_errors=True) as new:
        folders = {f"XDG_{kind}_HOME": profile or new for kind in ("DATA", "CACHE", "CONFIG")}
        variables = os.environ | folders | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        command = [path, "--enable-write-console-messages-to-stdout=true", url]
        with Popen(command, env=variables, stdout=PIPE, stderr=STDOUT, text=True) as browser:
            try:
                yield browser
            finally:
                browser.terminate()


def end_storage_process(browser):
    """End the process that holds this WebKit's IndexedDB, as iOS does when memory is short."""
    (pid,) = (
        pid
        for pid in _descendants(browser.pid)
        if b"WebKitNetworkProcess" in Path(f"/proc/{pid}/cmdline").read_bytes()
    )
    os.kill(pid, signal.SIGKILL)


def _descendants(pid):
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in map(int, children.read_text().split()):
            yield child
            yield from _descendants(child)


@contextmanager
def virtual_screen():
    """Run Xvfb on a free display, and yield its name."""
    xvfb = program("Xvfb", source="Install the package xvfb.")
    reader, writer = os.pipe()
    command = [xvfb, "-displayfd", str(writer), "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with Popen(command, pass_fds=[writer], stderr=DEVNULL) as server, os.fdopen(reader) as pipe:
        os.close(writer)
        try:
            number = pipe.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            server.terminate()
