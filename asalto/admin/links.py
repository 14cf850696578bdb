"""From one row to another, and a row's values as a page shows them."""

import json
from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Any, NamedTuple

from django.contrib import admin
from django.contrib.admin.utils import display_for_field, get_fields_from_path, quote
from django.db import models
from django.db.models import Model
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.text import Truncator, capfirst

from asalto.admin import fields

NOTHING = "—"
LONGEST_LABEL = 60


class Relative(NamedTuple):
    title: str
    url: str
    add_url: str


def address(of: Model | type[Model], page: str = "change") -> str:
    args = [quote(str(of.pk))] if isinstance(of, Model) else []
    return reverse(f"admin:{of._meta.app_label}_{of._meta.model_name}_{page}", args=args)


def label(row: Model) -> str:
    return Truncator(str(row)).chars(LONGEST_LABEL) or NOTHING


def link(row: Model | None) -> str:
    if row is None or not admin.site.is_registered(type(row)):
        return label(row) if row else NOTHING
    return format_html('<a href="{}">{}</a>', address(row), label(row))


def link_column(path: str, model: type[Model] | None = None) -> Callable[[Model], str]:
    def column(row: Model) -> str:
        return link(attrgetter(path.replace("__", "."))(row))

    column.__name__ = path
    return admin.display(description=_title(model, path) if model else path.rpartition("__")[2])(column)


def _title(model: type[Model], path: str) -> Any:
    """Still lazy, since a list's columns are made before anyone's language is known."""
    field: Any = get_fields_from_path(model, path)[-1]
    return field.verbose_name


def facts(row: Model) -> Iterator[tuple[str, str]]:
    for field in fields.shown(type(row)):
        yield capfirst(str(field.verbose_name)), _value(field, getattr(row, field.name))
    for several in row._meta.many_to_many:
        others = ([link(one)] for one in getattr(row, several.name).all())
        yield capfirst(str(several.verbose_name)), format_html_join(", ", "{}", others) or NOTHING


def _value(field: fields.Field, value: Any) -> str:
    if field.is_relation:
        return link(value)
    if isinstance(field, models.JSONField) and value:
        return format_html('<pre tabindex="0">{}</pre>', json.dumps(value, ensure_ascii=False, indent=2))
    if isinstance(field, models.FileField):
        return str(value)  # uploads have no address of their own
    return display_for_field(value, field, NOTHING)


def relatives(request: HttpRequest, row: Model) -> Iterator[Relative]:
    """The lists of the rows that point to this one."""
    for model, pages in admin.site._registry.items():
        names = [name for name, parent in fields.parents(model).items() if isinstance(row, parent)]
        for name in names if pages.has_view_permission(request) else ():
            title, query = capfirst(str(model._meta.verbose_name_plural)), f"?{name}={row.pk}"
            can_add = getattr(pages, "parent", None) == name and pages.has_add_permission(request)
            yield Relative(
                title if len(names) == 1 else f"{title} ({_title(model, name)})",
                address(model, "changelist") + query,
                address(model, "add") + query if can_add else "",
            )
