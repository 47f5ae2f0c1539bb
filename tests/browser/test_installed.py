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

CHECKOUT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Sends a POSIX signal.")


def as_wheel(project):
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", project, project], check=True)
    return next(project.glob("*.whl"))


def as_git_url(project):
    git = ["git", "-C", project, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    subprocess.run([*git, "init", "--quiet"], check=True)
    subprocess.run([*git, "add", "."], check=True)
    subprocess.run([*git, "commit", "--quiet", "--no-gpg-sign", "--message=Copy"], check=True)
    return f"git+{project.as_uri()}"


@pytest.fixture(params=[as_wheel, as_git_url])
def command(request, tmp_path):
    """The `frontier` of a new environment, installed from a copy that has since been deleted."""
    project, programs = tmp_path / "project", tmp_path / "venv/bin"
    shutil.copytree(CHECKOUT, project, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    shutil.copy(CHECKOUT / ".gitignore", project)
    venv.create(programs.parent, symlinks=True)
    source = request.param(project)
    subprocess.run(
        [*PIP, "--python", programs / "python", "install", "--no-compile", source], check=True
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
