import pytest

from accounts.models import User


@pytest.fixture
def keeper(table, settings, tmp_path):
    """The browser of an operator who has no seat."""
    settings.MEDIA_ROOT = tmp_path
    return table.browser(User.objects.create_superuser("keeper"))
