"""What the evidence pages share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from editorial.desk.screens import staff
from stats.evidence.calibration.summary import sources
from stats.evidence.models import Estimate
from stats.evidence.rights import Right, require


def route(pattern: str, view: Callable[..., HttpResponse], right: Right, name: str) -> URLPattern:
    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        require(staff(request), right)
        return view(request, **kwargs)

    return path(pattern, admin.site.admin_view(guarded), name=f"stats_{name}")


def screen(
    request: HttpRequest, template: str, model: type[Model], title: str, **context: Any
) -> HttpResponse:
    context |= admin.site.each_context(request) | {"opts": model._meta, "title": title}
    return TemplateResponse(request, f"admin/stats/{template}.html", context)


def chosen_source(request: HttpRequest) -> str:
    source = request.GET.get("source", Estimate.Source.ALL.value)
    if source not in sources():
        raise Http404
    return source
