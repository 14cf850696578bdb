"""The tables as they were after a set of migrations, and the way there and back."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.core.management.sql import emit_post_migrate_signal
from django.db import connection
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import FileField, Model

from accounts.refusals import Invalid


class Schema:
    def __init__(self, migrations: Iterable[tuple[str, str]]) -> None:
        loader = MigrationLoader(None)
        nodes = {key: loader.get_migration(*key) for key in loader.graph.nodes}
        self.migrations = set(migrations)
        squashed = {key for one in nodes.values() for key in one.replaces}
        self.unknown = self.migrations - nodes.keys() - squashed
        self._applied = [key for key, one in nodes.items() if self._has(one)]
        models = loader.project_state(self._applied).apps.get_models(include_auto_created=True)
        self.tables: dict[str, type[Model]] = {
            one._meta.db_table: one for one in models if one._meta.managed and not one._meta.proxy
        }

    @classmethod
    def of_the_site(cls) -> "Schema":
        schema = cls(MigrationLoader(connection).applied_migrations)
        if schema.unknown:
            message = f"A newer Asalto has migrated this database ({'.'.join(min(schema.unknown))}). Use it."
            raise Invalid("newer_database", message)
        return schema

    def _has(self, migration: Migration) -> bool:
        whole = bool(migration.replaces) and self.migrations.issuperset(migration.replaces)
        return whole or (migration.app_label, migration.name) in self.migrations

    def uploads(self) -> Iterator[str]:
        """The names that the rows hold now."""
        for model in self.tables.values():
            for field in model._meta.local_concrete_fields:
                if isinstance(field, FileField):
                    names = model._base_manager.order_by().values_list(field.name, flat=True)
                    yield from filter(None, names.iterator())

    def go_back_to(self) -> None:
        """From the latest schema, whose tables must be empty."""
        executor = MigrationExecutor(connection, _settle)
        whole = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
        if plan := [(one, True) for one, _ in reversed(whole) if not self._has(one)]:
            executor.migrate(self._applied, plan=plan)


def migrate_forward() -> None:
    executor = MigrationExecutor(connection, _settle)
    latest = executor.loader.graph.leaf_nodes()
    if plan := executor.migration_plan(latest):
        state = executor.migrate(latest, plan=plan)
        state.clear_delayed_apps_cache()
        # Which makes the content types and permissions of the newer tables.
        emit_post_migrate_signal(0, False, connection.alias, apps=state.apps, plan=plan)


def _settle(step: str, *_: Any) -> None:
    """All the migrations share a transaction, and PostgreSQL alters no table that has checks pending."""
    if step.endswith("_success") and connection.vendor == "postgresql":
        connection.check_constraints()
