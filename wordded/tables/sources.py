"""Gets the bytes of a file or URL, within the size limit."""

import time
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from wordded.refusals import Refused
from wordded.tables.limits import USUAL_LIMITS, Limits, refuse_if_too_large

SECONDS_TO_DOWNLOAD = 30


def read_file(path: str, *, limits: Limits = USUAL_LIMITS) -> bytes:
    try:
        with Path(path).open("rb") as file:
            content = file.read(limits.most_bytes + 1)
    except OSError as error:
        raise Refused(f"Can't read {path}: {error.strerror}.") from error
    refuse_if_too_large(len(content), limits)
    return content


def read_file_or_url(source: str, *, timeout: float = SECONDS_TO_DOWNLOAD) -> bytes:
    if not source.lower().startswith(("http://", "https://")):
        return read_file(source)
    try:
        return _download(source, timeout)
    except (OSError, HTTPException, ValueError) as error:
        raise Refused(f"Can't download {source}: {error}.") from error


def _download(url: str, timeout: float) -> bytes:
    # The socket's own time-out never fires for a server that sends a byte now and then.
    deadline = time.monotonic() + timeout
    content = bytearray()
    with urlopen(url, timeout=timeout) as reply:
        refuse_if_too_large(reply.length or 0, what="The download")
        while chunk := reply.read1(65536):
            content += chunk
            refuse_if_too_large(len(content), what="The download")
            if time.monotonic() > deadline:
                raise TimeoutError("timed out")
        if reply.length:
            raise ConnectionError("it was cut short")
    return bytes(content)
