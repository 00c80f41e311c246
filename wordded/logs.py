"""Log lines that are safe to keep: no answer, and no secret from an address."""

import logging
import re
import time
import traceback
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse

requests_log = logging.getLogger("wordded.requests")

CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def route_of(request: HttpRequest) -> str:
    """The pattern, not the path, which may hold a one-time link's token."""
    return f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"


class SafeFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        """One line, whatever it quotes, so that nobody's text can pass for another entry."""
        line = super().formatMessage(record)
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest) and request.path != "/":
            # Django escapes the path in some of its messages and not in others.
            path = _escaped(request.path) if _escaped(request.path) in line else request.path
            line = line.replace(path, route_of(request), 1)
        return CONTROL_CHARACTER.sub(lambda found: _escaped(found[0]), line)

    def formatException(self, exc_info: Any) -> str:  # noqa: N802
        """Where it failed and with what. The message could quote any value, so it is left out."""
        if settings.DEBUG:
            return super().formatException(exc_info)
        chain: list[BaseException] = []
        error = exc_info[1]
        while error is not None and error not in chain:
            chain.insert(0, error)
            error = error.__cause__ or error.__context__
        return "\n".join(
            "".join(["Traceback:\n", *traceback.format_tb(link.__traceback__), type(link).__name__])
            for link in chain
        )


def _escaped(text: str) -> str:
    return text.encode("unicode_escape").decode()


class RequestLogMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        if not settings.LOG_REQUESTS:
            raise MiddlewareNotUsed
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        start = time.perf_counter()
        response = self.get_response(request)
        milliseconds = (time.perf_counter() - start) * 1000
        route = route_of(request)
        requests_log.info(
            "%s %s %d %.0f ms", request.method, route, response.status_code, milliseconds
        )
        return response
