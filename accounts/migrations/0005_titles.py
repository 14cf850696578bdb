from django.db import migrations

from accounts.titling import SetTitles


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_grants")]

    operations = [
        SetTitles(
            "user", None, {"language": "language", "time_zone": "time zone", "mailing": "notices by email"}
        ),
        SetTitles(
            "grant",
            ("grant", "grants"),
            {
                "token": "token",
                "name": "name",
                "read_only": "read only",
                "confined_to": "only for the campaign",
                "last_used": "last used",
            },
        ),
        SetTitles(
            "storedanswer",
            ("stored answer", "stored answers"),
            {
                "user": "user",
                "key": "key",
                "fingerprint": "fingerprint",
                "status": "HTTP status",
                "headers": "headers",
                "body": "body",
                "confined_to": "only for the campaign",
                "roles": "roles",
                "created": "created",
            },
        ),
    ]
