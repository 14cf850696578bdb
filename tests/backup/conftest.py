import pytest
from django.utils import translation

from tests.support.archives import add_picture
from tests.support.backups import own_site
from tests.support.table import Table


@pytest.fixture
def here(transactional_db, databases, tmp_path):
    """The data directory of an empty site, which this process is."""
    with own_site(databases, tmp_path / "here") as folder, translation.override("en"):
        yield folder


@pytest.fixture
def table(here):
    table = Table()
    table.picture = add_picture(table.gm)
    return table


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups/site.zip"
