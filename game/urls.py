from django.urls import include, path

from game.views import about, bank

urlpatterns = [
    path("", bank.home, name="home"),
    path("rounds/<slug:slug>/", bank.round_play, name="round"),
    path("how-to-play/", about.how_to_play, name="how-to-play"),
    path("credits/", about.credits, name="credits"),
    path("", include("game.device.urls")),
]
