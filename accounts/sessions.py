from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session


def end_sessions(user_id: object) -> None:
    """On every device. Sessions have no column for their user, so this reads them all."""
    keys = [
        one.pk for one in Session.objects.iterator() if one.get_decoded().get(SESSION_KEY) == str(user_id)
    ]
    Session.objects.filter(pk__in=keys).delete()
