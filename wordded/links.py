from django.conf import settings
from django.http import HttpRequest


def site_origin(request: HttpRequest) -> str:
    """Where links that leave the page should point, with no final slash."""
    return settings.BASE_URL or request.build_absolute_uri("/").removesuffix("/")
