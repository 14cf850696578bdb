"""What the admin shows of a model, and searches and filters it by, worked out from its fields."""

import re
from typing import Any

from django.contrib import admin
from django.db import models
from django.db.models import Model

from campaign.models import Campaign

Field = models.Field[Any, Any]

SECRET_NAME = re.compile("secret|token|digest|password|seed")  # by name, so that new models are covered
WITHHELD = {"accounts.StoredAnswer": {"body", "headers", "fingerprint"}, "webhooks.Webhook": {"url"}}
NAMES = {"name", "title", "username"}
MARKS = {"deleted", "removed", "closed"}  # dates that matter for being set at all
MOST_LINKS = MOST_FLAGS = 3


def is_secret(field: Field) -> bool:
    by_name = bool(SECRET_NAME.search(field.name)) and not isinstance(field, models.BooleanField)
    return by_name or field.name in WITHHELD.get(field.model._meta.label, ())


def shown(model: type[Model]) -> list[Field]:
    """`folded` only repeats a text, for the site's search."""
    return [one for one in model._meta.fields if not is_secret(one) and one.name != "folded"]


def parents(model: type[Model]) -> dict[str, Any]:
    """By a foreign key's name, the model that it points to."""
    return {one.name: one.related_model for one in shown(model) if one.is_relation}


def way_to_campaign(model: type[Model]) -> str | None:
    """Such as `round__encounter__campaign`, along keys that are never empty."""
    for field in shown(model):
        if isinstance(field, models.ForeignKey) and not field.null:
            if field.related_model is Campaign:
                return field.name
            if way := way_to_campaign(parents(model)[field.name]):
                return f"{field.name}__{way}"
    return None


def links(model: type[Model]) -> dict[str, Any]:
    """By their path, the related models that get a column."""
    found = dict(list(parents(model).items())[:MOST_LINKS])
    return {**found, way: Campaign} if (way := way_to_campaign(model)) else found


def named_after(model: type[Model]) -> list[str]:
    """The paths that its `__str__` follows, so that a list can fetch them with its rows."""
    read = model.__str__.__code__.co_names
    return [
        path
        for name, parent in parents(model).items()
        if name in read and parent is not model
        for path in (name, *(f"{name}__{further}" for further in named_after(parent)))
    ]


def joins(model: type[Model]) -> list[str]:
    further = [f"{path}__{more}" for path, parent in links(model).items() for more in named_after(parent)]
    return [*named_after(model), *links(model), *further]


def plain_columns(model: type[Model]) -> list[str]:
    fields = shown(model)
    flags = [one.name for one in fields if isinstance(one, models.BooleanField)][:MOST_FLAGS]
    dates = [one.name for one in fields if one.name in MARKS | {"created"} and one.name not in flags]
    return [*(one.name for one in fields if one.choices), *flags, *dates]


def searched(model: type[Model]) -> list[str]:
    texts = (models.CharField, models.TextField)
    own = [one.name for one in shown(model) if isinstance(one, texts) and not one.choices]
    return own + [
        f"{path}__{one.name}"
        for path, parent in links(model).items()
        for one in shown(parent)
        if one.name in NAMES
    ]


def filters(model: type[Model]) -> list[Any]:
    """None by a related row: such a filter lists the whole table."""
    found: list[Any] = [f"{way}__system"] if (way := way_to_campaign(model)) else []
    for field in shown(model):
        if field.choices or isinstance(field, models.BooleanField):
            found.append(field.name)
        elif field.name in MARKS and field.null:
            found.append((field.name, admin.EmptyFieldListFilter))
        elif field.name in ("kind", "system", "created"):
            found.append(field.name)
    return found
