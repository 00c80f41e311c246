from django.urls import path

from game.device import views

urlpatterns = [
    path("settings/", views.settings, name="settings"),
    path("manifest.webmanifest", views.web_manifest, name="manifest"),
    # At the root, because a worker looks after only the paths below its own.
    path("service-worker.js", views.worker, name="service-worker"),
    path("offline/", views.offline, name="offline"),
    path("offline/notice/", views.no_connection, name="no-connection"),
    path("offline/words.json", views.offline_words, name="offline-words"),
]
