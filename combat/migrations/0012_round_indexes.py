from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("combat", "0011_bestiary")]

    operations = [
        migrations.AddIndex(
            model_name="round",
            index=models.Index(fields=["encounter", "number", "created"], name="rounds_by_number"),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(fields=["encounter", "status", "number", "created"], name="rounds_by_status"),
        ),
    ]
