"""Names the running code exactly, since it can change while the version number doesn't."""

import hashlib
from functools import cache
from pathlib import Path

from django.apps import apps

from wordded import __version__
from wordded.environment import ASSETS_DIR, PACKAGE_DIR

CODE_SUFFIXES = {".py", ".json", ".html", ".css", ".js"}
OWN_APPS = ("wordded", "accounts", "editorial", "game", "assistant", "stats")


@cache
def running_build() -> str:
    """Such as 1.0.0+5d41402a."""
    folders = [Path(apps.get_app_config(label).path) for label in OWN_APPS]
    if ASSETS_DIR != PACKAGE_DIR:
        folders += [ASSETS_DIR / "templates", ASSETS_DIR / "static"]
    digest = hashlib.sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if path.suffix in CODE_SUFFIXES and path.is_file():
                digest.update(path.read_bytes())
    return f"{__version__}+{digest.hexdigest()[:8]}"
