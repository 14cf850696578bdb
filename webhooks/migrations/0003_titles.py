from django.db import migrations

from accounts.titling import SetTitles


class Migration(migrations.Migration):
    dependencies = [("webhooks", "0002_out_of_date")]

    operations = [
        SetTitles(
            "webhook",
            ("webhook", "webhooks"),
            {
                "created": "created",
                "campaign": "campaign",
                "name": "name",
                "url": "address",
                "format": "format",
                "language": "language",
                "events": "events",
                "state": "state",
                "version": "version",
                "secret": "secret",
                "old_secret": "old secret",
                "overlap_until": "old secret valid until",
                "read_to": "last entry read",
                "due_at": "next due",
                "holder": "worker that holds it",
                "free_at": "free from",
            },
        ),
        SetTitles(
            "delivery",
            ("delivery", "deliveries"),
            {
                "created": "created",
                "webhook": "webhook",
                "entry": "entry",
                "kind": "kind",
                "number": "number",
                "progress": "progress",
                "due_at": "next due",
                "tries": "tries",
                "tried_at": "last try",
                "http_status": "HTTP status",
                "fault": "fault",
            },
        ),
    ]
