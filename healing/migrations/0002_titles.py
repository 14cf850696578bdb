from django.db import migrations

from accounts.titling import SetTitles


class Migration(migrations.Migration):
    dependencies = [("healing", "0001_initial")]

    operations = [
        SetTitles(
            "advance",
            ("advance", "advances"),
            {
                "created": "created",
                "campaign": "campaign",
                "by_gm": "by the GM",
                "start": "game time at the start",
                "end": "game time at the end",
                "before": "conditions before",
                "after": "conditions after",
                "edited": "edited meanwhile",
                "readings": "readings",
                "entries": "entries",
                "final": "cannot be undone",
                "undone": "taken back",
            },
        ),
        SetTitles("plea", ("plea", "pleas"), {"created": "created", "character": "character"}),
    ]
