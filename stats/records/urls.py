from django.urls import path

from stats.records import views

urlpatterns = [
    path("stats/", views.statistics, name="stats"),
    path("leaderboard/", views.leaderboard, name="leaderboard"),
]
