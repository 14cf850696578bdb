"""Lets search find the narration and the prose that were written before it."""

from typing import Any

from django.db import migrations

from campaign.folding import fold


def fold_old_rows(apps: Any, schema_editor: Any) -> None:
    for name, field in (("Round", "narration"), ("Order", "prose")):
        rows = apps.get_model("combat", name).objects
        for pk, text in list(rows.exclude(**{field: ""}).values_list("pk", field)):
            rows.filter(pk=pk).update(folded=fold(text))


class Migration(migrations.Migration):
    dependencies = [("combat", "0007_folded")]
    operations = [migrations.RunPython(fold_old_rows, migrations.RunPython.noop)]
