"""`frontier serve`, installed away from the checkout, gives the working page."""

import re
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path
from subprocess import PIPE

import pytest
from playwright.sync_api import expect

from frontier.site.archives import contents

CHECKOUT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Sends a POSIX signal.")


def wheel_of(source, folder):
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, source], check=True)
    return next(folder.glob("*.whl"))


def as_git_url(project):
    git = ["git", "-C", project, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    subprocess.run([*git, "init", "--quiet"], check=True)
    subprocess.run([*git, "add", "."], check=True)
    subprocess.run([*git, "commit", "--quiet", "--no-gpg-sign", "--message=Copy"], check=True)
    return f"git+{project.as_uri()}"


@pytest.fixture
def command(tmp_path):
    """The `frontier` of a new environment, installed from a copy that has since been deleted.

    pip installs from a git URL by way of a wheel. That is the same wheel, so one run tests both.
    """
    project, programs = tmp_path / "project", tmp_path / "venv/bin"
    shutil.copytree(CHECKOUT, project, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    shutil.copy(CHECKOUT / ".gitignore", project)
    from_git = wheel_of(as_git_url(project), project / "dist/git")
    wheel = wheel_of(project, project / "dist/folder")
    assert contents(from_git.read_bytes()) == contents(wheel.read_bytes())
    venv.create(programs.parent, symlinks=True)
    subprocess.run(
        [*PIP, "--python", programs / "python", "install", "--no-compile", wheel], check=True
    )
    shutil.rmtree(project)
    return programs / "frontier"


def test_the_installed_command_serves_the_app_until_ctrl_c(command, open_app, tmp_path):
    with subprocess.Popen(
        [command, "serve", "--port", "0", "--no-browser"],
        cwd=tmp_path,
        stdout=PIPE,
        stderr=PIPE,
        text=True,
        # A test run in the background ignores Ctrl-C, and its children would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            assert address, server.communicate(timeout=30)[1]
            page = open_app(url=address[0])
            expect(page.locator("#app main")).to_be_visible()
            server.send_signal(signal.SIGINT)
            _, errors = server.communicate(timeout=30)
        finally:
            server.kill()
    assert server.returncode == 0
    assert "Traceback" not in errors
