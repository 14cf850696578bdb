import pytest

from tests.support.cluster import Cluster


@pytest.fixture
def cluster(database_url, redis, tmp_path, pytestconfig):
    env = {
        "DATABASE_URL": database_url,
        "DJANGO_SETTINGS_MODULE": "tests.production.quick_sweeps",
        "PYTHONPATH": str(pytestconfig.rootpath),
    }
    with Cluster(tmp_path, redis, **env) as cluster:
        yield cluster
