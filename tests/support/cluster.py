"""Several real processes of one site, on the test's database and a Redis of their own."""

import subprocess
from contextlib import ExitStack, closing

from django.conf import settings
from redis import Redis

from tests.support.site import PATIENCE, Site


class Cluster(ExitStack):
    def __init__(self, folder, redis, **env):
        super().__init__()
        self.folder, self.redis, self.machines = folder, redis, []
        self.env = {"REDIS_URL": redis.url, "ASALTO_SECRET_KEY": settings.SECRET_KEY, **env}

    def machine(self):
        """With a data directory of its own."""
        folder = self.folder / f"machine-{len(self.machines)}"
        folder.mkdir()
        self.machines.append(site := self.enter_context(closing(Site(folder))))
        site.env |= self.env
        return site

    def web(self, *options):
        site = self.machine()
        site.start(*options)
        site.wait_until(self.subscribers)
        return site

    def launch(self, *args):
        """`asalto worker` or `asalto beat`."""
        site = self.machine()
        with site._log.open("w") as log:
            site.process = subprocess.Popen(
                [site.program, *args], cwd=site.cwd, env=site.env, stdout=log, stderr=log
            )
        self.callback(site.process.wait, PATIENCE)
        self.callback(site.process.terminate)  # a kill would leave a worker's children behind
        return site

    def subscribers(self):
        with Redis.from_url(self.redis.url) as redis:
            return redis.pubsub_numsub("asalto:live:0")[0][1]


class OpenStream:
    """A member's stream of their campaign."""

    def __init__(self, site, table, member):
        self.connection = site.connect()
        cookie = f"sessionid={table.browser(member).cookies['sessionid'].value}"
        self.connection.request("GET", f"/campaigns/{table.campaign.pk}/live/", headers={"Cookie": cookie})
        self.response = self.connection.getresponse()
        assert self.response.readline().startswith(b"retry:")

    def hears(self):
        """Waits for the next signal. False if the stream ends first."""
        for _ in range(12):  # blank lines and keep-alives, for about two minutes
            line = self.response.readline()
            if line in (b"data: changed\n", b""):
                return bool(line)
        raise AssertionError("The stream stays silent")

    def ends(self):
        return not all(self.hears() for _ in range(100))

    def close(self):
        self.connection.close()
