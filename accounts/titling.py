"""A migration step that changes only what models and fields are called."""

from collections.abc import Mapping
from typing import Any

from django.db.migrations.operations.base import Operation
from django.db.migrations.state import ProjectState


class SetTitles(Operation):
    """Sets a model's verbose names, singular and plural, and its fields'. It touches no table.

    `AlterField` does the same, but builds every related model anew for each field: for the whole site, that
    adds several seconds to a first start and to a restore. No migration reads a name from the built models.
    """

    def __init__(self, model: str, titles: tuple[str, str] | None, fields: Mapping[str, str]) -> None:
        self.model, self.titles, self.fields = model, titles, fields

    def state_forwards(self, app_label: str, state: ProjectState) -> None:
        model = state.models[app_label, self.model]
        if self.titles:
            model.options["verbose_name"], model.options["verbose_name_plural"] = self.titles
        for name, title in self.fields.items():
            # A copy, since the earlier states share the field.
            field = model.fields[name]
            *_, args, options = field.deconstruct()
            model.fields[name] = type(field)(*args, **{**options, "verbose_name": title})

    def database_forwards(self, *_args: Any, **_options: Any) -> None:
        pass

    database_backwards = database_forwards

    def describe(self) -> str:
        return f"Set the titles of {self.model}"
