from importlib import import_module

from django.apps import AppConfig


class StatsConfig(AppConfig):
    name = "stats"
    verbose_name = "Evidence"

    def ready(self) -> None:
        import_module("stats.evidence.receivers")
        import_module("stats.records.receivers")
