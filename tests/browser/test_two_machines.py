import signal

import pytest

from tests.support.cluster import Cluster
from tests.support.redis_server import running_redis


@pytest.mark.before_release
def test_a_page_on_a_second_machine_shows_a_round_resolved_on_the_first(
    table, database_url, unstarted_site, visit, tmp_path
):
    table.rig()
    with running_redis(tmp_path) as redis, Cluster(tmp_path, redis, DATABASE_URL=database_url) as cluster:
        second = cluster.web("--web-only", "--workers", "2")
        unstarted_site.env["REDIS_URL"] = cluster.redis.url
        gm, alba = visit(table.gm, table.player)
        gm.follow(table.encounter.name)
        with alba.page.expect_response(lambda response: "/live/" in response.url):
            alba.page.goto(second.url + table.encounter.get_absolute_url())
        gm.press("Resolver el asalto")
        alba.sees("Ilduara en el asalto 2")
        assert second.stop(signal.SIGTERM) == 0
        assert second.output.endswith("Ctrl-C to stop.\n")
        unstarted_site.stop()
