"""Which static files are collected, and how they are named."""

from django.contrib.staticfiles.apps import StaticFilesConfig
from whitenoise.storage import CompressedManifestStaticFilesStorage


class Config(StaticFilesConfig):
    # Parts of django-htmx that we don't use. One imports a bare name, which can't be hashed.
    ignore_patterns = [*StaticFilesConfig.ignore_patterns, "django_htmx/ext/*", "htm*x-4*"]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashes the names in `import` statements too, so that modules can be cached for ever."""

    support_js_module_import_aggregation = True
