from uuid import UUID

from django.http import HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.visitors import SiteRequest
from game.puzzles.granted import GrantedPuzzle
from game.views.playing import play_page


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def granted_play(request: SiteRequest, key: UUID) -> HttpResponse:
    return play_page(request, GrantedPuzzle.find(key, request.visitor.player))
