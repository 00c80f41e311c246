from django.urls import include, path

urlpatterns = [
    path("", include("stats.records.urls")),
    path("", include("stats.evidence.urls")),
]
