"""What the admin calls models and fields."""

import re

from django.contrib import admin
from django.utils import translation

from asalto.admin.fields import shown

SAME_IN_SPANISH = {"id", "ID", "plan", "total", "webhook", "webhooks", "Webhooks"}


def titles_of(model):
    meta = model._meta
    yield from (meta.app_config.verbose_name, meta.verbose_name, meta.verbose_name_plural)
    for field in (*shown(model), *meta.many_to_many):
        yield field.verbose_name
        yield from (title for _, title in field.choices or () if title != "Discord")


def test_every_model_field_and_choice_has_a_spanish_name():
    titles = [title for model in admin.site._registry for title in titles_of(model)]
    with translation.override("en"):
        english = list(map(str, titles))
    with translation.override("es"):
        same = {one for one, title in zip(english, titles, strict=True) if one == str(title)}
    assert same <= SAME_IN_SPANISH


def test_a_column_that_links_is_named_in_the_operators_language(keeper):
    page = keeper.get("/admin/combat/round/", headers={"Accept-Language": "es"}).text
    assert re.findall(r'class="text"><span>(\w+)', page) == ["Nombre", "Combate", "Entrada"]
