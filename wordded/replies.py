"""Gets the WSGI site's whole reply to a request, in this process or in one made for it."""

import logging
import os
import pickle
import shutil
import subprocess
import sys
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.core.servers.basehttp import get_internal_wsgi_application
from granian.wsgi import Response

from wordded.processes import module_command

logger = logging.getLogger(__name__)

NICENESS = 10
NO_ROOM = b"The server could not finish that. It may be short of memory or disk. Try again."


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


def reply_here(site: WSGIApplication, environ: WSGIEnvironment) -> Reply:
    start: Any = Response()  # type: ignore[no-untyped-call]
    response = site(environ, start)
    try:
        headers = [(name, value.strip()) for name, value in start.headers]
        return Reply(start.status, headers, b"".join(response))
    finally:
        # This is what returns the thread's database connection to its pool.
        response.close()  # type: ignore[attr-defined]


def reply_apart(environ: WSGIEnvironment) -> Reply:
    """Takes a second longer, but uses none of this process's memory or interpreter."""
    try:
        return _ask_new_process(environ)
    except (OSError, subprocess.CalledProcessError) as error:
        logger.error("A process for a heavy request failed: %s", error)
        return Reply(HTTPStatus.SERVICE_UNAVAILABLE, [("Content-Type", "text/plain")], NO_ROOM)


def _ask_new_process(environ: WSGIEnvironment) -> Reply:
    with TemporaryDirectory() as folder:
        request, reply = Path(folder, "request"), Path(folder, "reply")
        with request.open("wb") as file:
            pickle.dump({k: v for k, v in environ.items() if isinstance(v, str)}, file)
            shutil.copyfileobj(environ["wsgi.input"], file)
        subprocess.run(module_command(__name__, request, reply), check=True)
        return Reply(*pickle.loads(reply.read_bytes()))


def main() -> None:
    """The other end of `reply_apart`."""
    request, reply = map(Path, sys.argv[1:])
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    with request.open("rb") as file:
        environ = pickle.load(file) | {"wsgi.input": file, "wsgi.errors": sys.stderr}
        reply.write_bytes(pickle.dumps(reply_here(get_internal_wsgi_application(), environ)))
