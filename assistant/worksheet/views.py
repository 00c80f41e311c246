from http import HTTPStatus

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.visitors import SiteRequest
from assistant.admission import may_use_assistant
from assistant.worksheet.forms import Submission
from assistant.worksheet.page import Page
from assistant.worksheet.services import sheet_consult

PAGE = "assistant/assistant.html"


@require_safe
@never_cache
def assistant(request: SiteRequest) -> HttpResponse:
    if not may_use_assistant(request.visitor):
        if request.htmx:
            raise PermissionDenied("The assistant is for invited accounts. Reload to sign in.")
        return render(request, "assistant/by_invitation.html", status=HTTPStatus.FORBIDDEN)
    request.visitor.remember()
    submission, consultation = Submission.read(request.GET), None
    if submission.sheet.rows:
        consultation = sheet_consult(
            visitor=request.visitor,
            sheet=submission.sheet,
            mode=submission.mode,
            shows_past=submission.shows_past,
        )
    template = f"{PAGE}#reply" if request.htmx else PAGE
    return render(request, template, {"page": Page(submission, consultation)})
