from django.db import migrations

from accounts.titling import SetTitles


class Migration(migrations.Migration):
    dependencies = [("notify", "0002_quick_pages")]

    operations = [
        SetTitles(
            "notice",
            ("notice", "notices"),
            {
                "created": "created",
                "member": "member",
                "entry": "entry",
                "url": "address",
                "request": "what it asks for",
                "until": "asked until",
                "settled": "settled",
                "read": "already read",
                "mail_at": "email due",
            },
        ),
        SetTitles(
            "mailturn",
            ("mail turn", "mail turns"),
            {"holder": "worker that holds it", "free_at": "free from", "failures": "failures in a row"},
        ),
    ]
