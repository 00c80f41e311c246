"""Log lines that are safe to keep: no answer, and no secret from an address."""

import logging
import time
import traceback
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse

requests_log = logging.getLogger("wordded.requests")


def route_of(request: HttpRequest) -> str:
    """The pattern, not the path, which may hold a one-time link's token."""
    return f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"


class SafeFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest) and request.path != "/":
            return line.replace(request.path, route_of(request), 1)
        return line

    def formatException(self, exc_info: Any) -> str:  # noqa: N802
        """Where it failed and with what. The message could quote any value, so it is left out."""
        if settings.DEBUG:
            return super().formatException(exc_info)
        kind, _, trace = exc_info
        return "".join(["Traceback:\n", *traceback.format_tb(trace), kind.__name__])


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
