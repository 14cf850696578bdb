import pytest

from notify.models import Notice


@pytest.fixture
def table(table):
    """With empty inboxes, and an address for everyone."""
    Notice.objects.all().delete()
    for name in ("gm", "player", "second"):
        user = getattr(table, name).user
        user.email, user.language = f"{name}@example.org", "en"
        user.save()
    return table
