from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.template.response import TemplateResponse

from editorial.desk.overview import desk_overview
from editorial.desk.screens import staff


class DeskSite(admin.AdminSite):
    site_header = site_title = "Word Deduction"
    index_title = "The desk"
    index_template = "admin/editorial/desk.html"

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        return super().index(request, desk_overview(staff(request)) | (extra_context or {}))
