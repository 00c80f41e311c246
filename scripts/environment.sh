# Sourced by the other scripts. Sets $root and $venv, and defines what they share.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
venv=$root/.venv

fail() {
    echo "wordded: $*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

apt_install() {
    as_root apt-get update -qq &&
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

find_python() {
    for candidate in "${PYTHON:-python3}" python3.14 python3.13 python3.12 python3.11 python; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    fail "Python 3.11 or later is needed. Install it, or name it in PYTHON."
}

# prepare NAME: make the virtual environment, and install requirements/NAME.txt if it has changed.
prepare() {
    wanted=$root/requirements/$1.txt
    installed=$venv/installed-$1.txt
    if [ -x "$venv/bin/python" ] && cmp -s "$wanted" "$installed"; then
        return
    fi
    if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
        python=$(find_python)
        echo "Making a virtual environment in $venv" >&2
        "$python" -m venv --clear "$venv" >&2 ||
            fail "couldn't make a virtual environment. On Debian or Ubuntu, install python3-venv."
    fi
    echo "Installing dependencies…" >&2
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        --require-hashes --requirement "$wanted" >&2 || fail "couldn't install the dependencies."
    cp "$wanted" "$installed"
}
