"""Runs the WSGI site under granian's own interface, so that nothing slow can hold up a guess.

Under granian's WSGI interface a thread waits while a client sends its body, and all requests
share the same few threads. Here a body is read before any thread is used, and each kind of slow
work has threads of its own.
"""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.conf import settings
from granian.rsgi import HTTPProtocol, ProtocolClosed, ProtocolError, Scope
from granian.wsgi import Response

from wordded.middleware import LARGEST_PUBLIC_BODY, largest_body
from wordded.wsgi import application as site

Reply = tuple[int, list[tuple[str, str]], bytes]

SECONDS_TO_SEND_A_BODY = 30
SECONDS_TO_SEND_A_FILE = 600


class Gateway:
    def __init__(self, site: WSGIApplication) -> None:
        self.site = site
        self.quick_lane = ThreadPoolExecutor(settings.SERVER_THREADS)
        self.slow_lanes = {
            prefixes: ThreadPoolExecutor(settings.SLOW_LANE_THREADS)
            for prefixes in settings.SLOW_LANES
        }

    async def __rsgi__(self, scope: Scope, protocol: HTTPProtocol) -> None:
        environ = _environ(scope)
        with SpooledTemporaryFile(LARGEST_PUBLIC_BODY) as body:
            try:
                await _receive(protocol, environ, body)
            except (TimeoutError, ProtocolClosed, ProtocolError):
                protocol.response_empty(408, [("Connection", "close")])
                return
            lane = self._lane(scope.path)
            reply = await asyncio.get_running_loop().run_in_executor(lane, self._call, environ)
        protocol.response_bytes(*reply)

    def _lane(self, path: str) -> ThreadPoolExecutor:
        lanes = (lane for prefixes, lane in self.slow_lanes.items() if path.startswith(prefixes))
        return next(lanes, self.quick_lane)

    def _call(self, environ: WSGIEnvironment) -> Reply:
        start: Any = Response()  # type: ignore[no-untyped-call]
        response = self.site(environ, start)
        try:
            headers = [(name, value.strip()) for name, value in start.headers]
            return start.status, headers, b"".join(response)
        finally:
            # This is what returns the thread's database connection to its pool.
            response.close()  # type: ignore[attr-defined]


def _environ(scope: Scope) -> WSGIEnvironment:
    host, _, port = scope.server.rpartition(":")
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope.method,
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string,
        "REMOTE_ADDR": scope.client.rpartition(":")[0].strip("[]"),
        "SERVER_NAME": host,
        "SERVER_PORT": port,
        "SERVER_PROTOCOL": f"HTTP/{scope.http_version}",
        "wsgi.url_scheme": scope.scheme,
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope.headers.items():
        # X_Forwarded_For must not pass for X-Forwarded-For.
        if "_" not in name:
            key = name.upper().replace("-", "_")
            key = key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"
            joint = "; " if key == "HTTP_COOKIE" else ","
            environ[key] = environ[key] + joint + value if key in environ else value
    if scope.authority:
        environ["HTTP_HOST"] = scope.authority
    return environ


async def _receive(protocol: HTTPProtocol, environ: WSGIEnvironment, body: IO[bytes]) -> None:
    """Stops just past the size limit, and leaves the site to word the refusal."""
    environ["wsgi.input"] = body
    if environ["REQUEST_METHOD"] in ("GET", "HEAD"):
        return
    limit = largest_body(environ["PATH_INFO"])
    is_file = limit > LARGEST_PUBLIC_BODY
    async with asyncio.timeout(SECONDS_TO_SEND_A_FILE if is_file else SECONDS_TO_SEND_A_BODY):
        async for chunk in protocol:
            body.write(chunk)
            if body.tell() > limit:
                break
    size, declared = body.tell(), environ.get("CONTENT_LENGTH", "")
    if declared.isdecimal() and size < min(int(declared), limit):
        raise TimeoutError
    environ["CONTENT_LENGTH"] = str(size)
    body.seek(0)


application = Gateway(site)
