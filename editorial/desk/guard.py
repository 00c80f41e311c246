"""Turns away values that no form of ours sends, and that Django's admin would give the database."""

import re
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.http import HttpRequest, HttpResponse

from wordded.errors import error_reply

ROW_NUMBER = re.compile(r"[0-9]{1,18}")


def guarded(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guard(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if fault := _fault(request):
            return error_reply(request, HTTPStatus.BAD_REQUEST, "bad_request", fault)
        return view(request, *args, **kwargs)

    return guard


def _fault(request: HttpRequest) -> str:
    if any("\0" in value for _, values in request.POST.lists() for value in values):
        return "The form holds a NUL character. Go back and remove it."
    if not all(map(ROW_NUMBER.fullmatch, request.POST.getlist(ACTION_CHECKBOX_NAME))):
        return "The chosen rows must be given by their numbers."
    # SQLite's driver fails on a list that holds a number of more than 64 bits.
    if any(name.endswith("__in") for name in request.GET):
        return "A filter takes one value, not a list."
    return ""
