from django.contrib import admin
from django.urls import include, path

from wordded import health
from wordded.api.root import api

urlpatterns = [
    path("", include("game.urls")),
    path("", include("accounts.urls")),
    path("", include("assistant.urls")),
    path("", include("stats.urls")),
    path("api/v1/", api.urls),
    # This comes after accounts.urls, which takes over the admin's sign-in and sign-out.
    path("admin/", admin.site.urls),
    path("healthz", health.healthz, name="healthz"),
]

handler400 = "wordded.errors.bad_request"
handler403 = "wordded.errors.forbidden"
handler404 = "wordded.errors.not_found"
handler500 = "wordded.errors.server_error"
