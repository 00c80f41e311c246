"""The three simplest statements, with their SQL kept from one call to the next.

The ORM takes several times longer to build one than the database takes to run it. These are for
the path of a guess alone. They send no model signals.
"""

from functools import cache
from typing import Any, TypeVar

from django.db import connections
from django.db.models import Field, Model

Row = TypeVar("Row", bound=Model)


def select(model: type[Row], *, lock: bool = False, **equal: int | str) -> list[Row]:
    lock = lock and connections["default"].features.has_select_for_update
    statement = _select_sql(model, tuple(equal)) + (" FOR UPDATE" if lock else "")
    return list(model._base_manager.raw(statement, list(equal.values())))


def insert(row: Row) -> Row:
    statement, fields = _insert_sql(type(row))
    with connections["default"].cursor() as cursor:
        cursor.execute(statement, _values(row, fields))
        (row.pk,) = cursor.fetchone()
    row._state.adding, row._state.db = False, "default"
    return row


def update(row: Model, **changes: object) -> None:
    for name, value in changes.items():
        setattr(row, name, value)
    statement, fields = _update_sql(type(row), tuple(changes))
    with connections["default"].cursor() as cursor:
        cursor.execute(statement, [*_values(row, fields), row.pk])


def _values(row: Model, fields: list[Field[Any, Any]]) -> list[Any]:
    database = connections["default"]
    return [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]


def _fields(model: type[Model], names: tuple[str, ...]) -> list[Field[Any, Any]]:
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    return [by_name[name] for name in names]


def _columns(fields: list[Field[Any, Any]], pattern: str = '"{}"', joint: str = ", ") -> str:
    return joint.join(pattern.format(field.column) for field in fields)


@cache
def _select_sql(model: type[Model], names: tuple[str, ...]) -> str:
    condition = _columns(_fields(model, names), '"{}" = %s', " AND ")
    return f"SELECT * FROM {model._meta.db_table} WHERE {condition}"


@cache
def _insert_sql(model: type[Model]) -> tuple[str, list[Field[Any, Any]]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    into = f"{model._meta.db_table} ({_columns(fields)})"
    return f"INSERT INTO {into} VALUES ({_columns(fields, '%s')}) RETURNING id", fields


@cache
def _update_sql(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Field[Any, Any]]]:
    fields = _fields(model, names)
    assignments = _columns(fields, '"{}" = %s')
    return f"UPDATE {model._meta.db_table} SET {assignments} WHERE id = %s", fields
