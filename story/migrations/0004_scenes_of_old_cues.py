from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def fill(apps: Any, schema_editor: Any) -> None:
    posts = apps.get_model("story", "Post").objects.filter(pk=OuterRef("post"))
    apps.get_model("story", "Cue").objects.update(scene=Subquery(posts.values("scene")))


class Migration(migrations.Migration):
    dependencies = [("story", "0003_quick_pages")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
