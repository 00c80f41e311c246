from importlib import import_module

from django.apps import AppConfig


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        import_module("game.receivers")
