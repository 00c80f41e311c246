"""Compressing static files is most of a restart's work, so it is done only when needed."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command

from wordded import __version__


def static_files_collect() -> bool:
    """Returns whether there was anything to do."""
    record = settings.DATA_DIR / "static.sha256"
    if record.exists() and record.read_text() == _fingerprint():
        return False
    call_command("collectstatic", interactive=False, verbosity=0)
    record.write_text(_fingerprint())
    return True


def _fingerprint() -> str:
    """Of the sources and of what was made from them, so that a lost file is made again."""
    root = Path(settings.STATIC_ROOT)
    sources = [
        (name, Path(storage.path(name)))
        for finder in get_finders()
        for name, storage in finder.list([])
    ]
    made = [(str(path.relative_to(root)), path) for path in root.rglob("*") if path.is_file()]
    digest = hashlib.sha256(__version__.encode())
    for name, path in sorted(sources) + sorted(made):
        digest.update(name.encode() + path.read_bytes())
    return digest.hexdigest()
