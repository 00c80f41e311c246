from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.module_loading import import_string
from django.views.generic import TemplateView


def on_demand(dotted_name: str) -> Callable[..., HttpResponse]:
    """Imports a view at its first request, so that a worker loads NumPy only if it needs to."""

    def view(request: HttpRequest, **kwargs: str) -> HttpResponse:
        response: HttpResponse = import_string(dotted_name)(request, **kwargs)
        return response

    return view


urlpatterns = [
    path("plays/<key>/analysis/", on_demand("assistant.analysis.views.analysis"), name="analysis"),
    path("assistant/", on_demand("assistant.worksheet.views.assistant"), name="assistant"),
    path(
        "assistant/how-it-works/",
        TemplateView.as_view(template_name="assistant/how_it_works.html"),
        name="how-deduction-works",
    ),
]
