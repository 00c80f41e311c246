"""Where the database stands among the migrations."""

from collections.abc import Collection

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from wordded.refusals import Refused

Migration = tuple[str, str]


def applied_migrations() -> list[Migration]:
    return sorted(MigrationLoader(connection).applied_migrations)


def is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def refuse_if_newer(migrations: Collection[Migration], *, what: str) -> None:
    if unknown := sorted(set(migrations) - set(MigrationLoader(None).disk_migrations)):
        raise Refused(
            f"{what} is from a later version of Word Deduction (it has {'.'.join(unknown[0])}). "
            "Upgrade first."
        )


def models_as_of(migrations: Collection[Migration]) -> list[type[Model]]:
    """Every table's model as it was then, whatever the code says now."""
    state = MigrationLoader(None).project_state(list(migrations))
    models = state.apps.get_models(include_auto_created=True)
    return [model for model in models if not model._meta.proxy]
