"""Queries that the ORM builds and compiles once, since that costs many times what running them does."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

from django.db import connection
from django.db.models import BooleanField, Expression, F, Field, Func, Model, QuerySet

from campaign.batches import batches

ModelT = TypeVar("ModelT", bound=Model)
P = ParamSpec("P")
MOST_PARTS = 400  # of one UNION: SQLite takes 500


class Blank(Expression):
    """Stands in a query for a value that is given each time that it runs."""

    def __init__(self, name: str, field: "Field[Any, Any]") -> None:
        super().__init__(field)
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]

    def fill(self, values: Mapping[str, Any]) -> Any:
        """One that is given no value stays blank, so one prepared query can be a part of another."""
        if self.name not in values:
            return self
        return self.output_field.get_db_prep_value(values[self.name], connection)


class Prepared(NamedTuple):
    sql: str
    params: tuple[Any, ...]

    @classmethod
    def of(cls, rows: QuerySet[Any, Any]) -> "Prepared":
        sql, params = rows.query.sql_with_params()
        return cls(sql, tuple(params))

    @classmethod
    def union(cls, parts: Sequence["Prepared"]) -> "Prepared":
        """Of one or more. Unlike in the ORM's on SQLite, each may have its own order and limit."""
        if len(parts) > MOST_PARTS:
            parts = [cls.union(some) for some in batches(parts, MOST_PARTS)]
        sql = " UNION ALL ".join(f"SELECT * FROM ({one.sql}) part" for one in parts)
        return cls(sql, tuple(param for one in parts for param in one.params))

    def first(self, most: int) -> "Prepared":
        return Prepared(f"{self.sql} LIMIT {most:d}", self.params)

    def given(self, values: Mapping[str, Any]) -> "Prepared":
        filled = (one.fill(values) if isinstance(one, Blank) else one for one in self.params)
        return Prepared(self.sql, tuple(filled))

    def instances(self, model: type[ModelT]) -> list[ModelT]:
        """Of a query for that model's own columns."""
        return list(model._default_manager.raw(self.sql, self.params))

    def rows(self) -> list[tuple[Any, ...]]:
        """As the driver gives them: SQLite's ids are text."""
        with connection.cursor() as cursor:
            cursor.execute(self.sql, self.params)
            return list(cursor.fetchall())


class Meets(Func):
    """For `filter`: the row, or the one that it leads to `through` a relation, meets a prepared condition."""

    def __init__(self, condition: Prepared, through: str = "") -> None:
        # A column tells its table's alias. For the primary key, Django would skip the join.
        super().__init__(F(f"{through}__created" if through else "created"), output_field=BooleanField())
        self.condition = condition

    def as_sql(self, compiler: Any, connection: Any, *_args: Any, **_more: Any) -> tuple[str, list[Any]]:
        column: Any = self.source_expressions[0]
        table = compiler.quote_name_unless_alias(column.alias)
        # As one opaque test, it cannot lure the planner into starting from every row that might meet it.
        return f"(({self.condition.sql.replace('{row}', table)}) IS TRUE)", list(self.condition.params)


def prepared(build: Callable[P, QuerySet[Any, Any]]) -> Callable[P, Prepared]:
    """Keeps the whole query, once for each set of arguments."""

    def compile_query(*args: P.args, **kwargs: P.kwargs) -> Prepared:
        return Prepared.of(build(*args, **kwargs))

    return wraps(build)(cache(compile_query))  # type: ignore[return-value]


def prepared_condition(build: Callable[P, QuerySet[Any]]) -> Callable[P, Prepared]:
    """Keeps only its filters, for `Meets`. They may use subqueries, but no join."""

    def compile_filters(*args: P.args, **kwargs: P.kwargs) -> Prepared:
        rows = build(*args, **kwargs)
        assert rows.query.count_active_tables() == 1, "a join would be lost"
        sql, params = rows.query.get_compiler(rows.db).compile(rows.query.where)
        # Its subqueries' aliases must not shadow that of the row, in whatever query it ends up.
        sql = re.sub(r"\b[A-Z]\d+\b", r"inner_\g<0>", sql)
        table = connection.ops.quote_name(rows.model._meta.db_table)
        return Prepared(sql.replace(f"{table}.", "{row}."), tuple(params))

    return wraps(build)(cache(compile_filters))  # type: ignore[return-value]
