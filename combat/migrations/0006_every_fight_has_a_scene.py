from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("combat", "0005_scenes_for_old_fights")]

    operations = [
        migrations.AlterField(
            model_name="encounter",
            name="scene",
            field=models.ForeignKey(on_delete=models.CASCADE, related_name="encounters", to="campaign.scene"),
        ),
    ]
