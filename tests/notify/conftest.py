import pytest

from notify.models import Notice
from tests.support.mail import MailServer


@pytest.fixture
def table(table):
    """With empty inboxes, and an address for everyone."""
    Notice.objects.all().delete()
    for name in ("gm", "player", "second"):
        user = getattr(table, name).user
        user.email, user.language = f"{name}@example.org", "en"
        user.save()
    return table


@pytest.fixture
def smtp(settings):
    server = MailServer()
    settings.HAS_MAIL_SERVER = True
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = "127.0.0.1", server.port, 120
    settings.EMAIL_LINKS_URL = "https://asalto.example.org"
    server.start()
    yield server
    server.stop()
