from django.db import migrations

from accounts.titling import SetTitles


class Migration(migrations.Migration):
    dependencies = [("simulator", "0001_initial")]

    operations = [
        SetTitles(
            "simulation",
            ("simulation", "simulations"),
            {
                "created": "created",
                "campaign": "campaign",
                "plan": "plan",
                "encounter": "encounter",
                "setups": "set-ups",
                "cast": "cast",
                "runs": "runs",
                "total": "total",
                "seed": "seed",
                "stage": "stage",
                "attempt": "attempt",
                "heard": "last sign of life",
                "done": "fights played",
                "tallies": "tallies",
            },
        ),
    ]
