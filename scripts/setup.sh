# shellcheck shell=bash
# Set-up shared by the scripts beside it, which source this from the checkout's root.

# Each step, worker and command would compile every module again.
unset PYTHONDONTWRITEBYTECODE

has() { command -v "$1" >/dev/null; }

# Install Debian packages, where that needs no password. Fails where it can't.
apt_install() {
  local as_root=()
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n)
  fi
  echo "Installing $* with apt-get" >&2
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

find_python() {
  local python
  for python in python3 python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  echo "Frontier needs Python 3.11 or later: https://www.python.org/downloads/" >&2
  return 1
}

ensure_venv() {
  local python
  if [ ! -x .venv/bin/pip ]; then
    python=$(find_python)
    "$python" -c 'import ensurepip' 2>/dev/null || apt_install "$python-venv" || true
    "$python" -m venv .venv
  fi
}

# Install the project into .venv, unless it has been since pyproject.toml last changed.
# $1 is what to give pip, such as "." or ".[dev]".
ensure_project() {
  local stamp=".venv/installed$1"
  ensure_venv
  if ! cmp -s pyproject.toml "$stamp"; then
    echo "Installing Python packages into .venv" >&2
    .venv/bin/python -m pip install --quiet --disable-pip-version-check --no-compile --editable "$1"
    cp pyproject.toml "$stamp"
  fi
}

# Where this can't install Node, the build says what to install.
ensure_node() {
  has npm || apt_install nodejs npm || true
}

# Of all that Debian recommends with it, from printer drivers up, the tests need only the fonts.
ensure_system_chromium() {
  .venv/bin/python -c 'from tests.browser.chromium import find; raise SystemExit(not find())' ||
    apt_install --no-install-recommends chromium-headless-shell fonts-liberation
}

ensure_chromium() {
  ensure_system_chromium || .venv/bin/playwright install chromium
}

# Where this can't install a browser or its driver, that browser's tests say what to install.
ensure_other_browsers() {
  has firefox-esr || has firefox || apt_install firefox-esr || true
  has WebKitWebDriver || apt_install webkit2gtk-driver || true
  has Xvfb || apt_install xvfb || true
  # Debian has no geckodriver.
  PATH="$PATH:$PWD/.venv/geckodriver/bin"
  if ! has geckodriver && has micromamba; then
    echo "Installing geckodriver from conda-forge into .venv" >&2
    micromamba create --yes --quiet --prefix "$PWD/.venv/geckodriver" --channel conda-forge \
      geckodriver >&2 || true
  fi
}
