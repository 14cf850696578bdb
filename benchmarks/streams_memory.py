"""The server's memory while 1,000 fight pages listen for changes, against the same server idle."""

import resource
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path
from secrets import token_hex
from typing import Any

from django.urls import reverse

from accounts.models import User
from asalto.demo.story import stage
from asalto.open_files import raise_limit
from benchmarks.site import HOST, PATIENCE, Site, Visitor, serving
from campaign.models import Member, Role
from combat.models import Encounter

PAGES_A_READER = 4


def measure(quick: bool) -> dict[str, Any]:
    fights, readers, warm_up = (1, 2, 1) if quick else (10, 25, 5)
    tables = dict(_table(readers) for _ in range(fights))
    with serving() as site, ExitStack() as stack:
        raise_limit()  # only now, so that the server has had to raise its own
        gms = {fight: site.sign_in(users[0]) for fight, users in tables.items()}
        for fight, gm in [*gms.items()] * warm_up:
            gm.get(fight.get_absolute_url())
        for fight, gm in gms.items():
            _listen(site, gm, fight).close()
            _change(gm, fight)
        idle = _resident_mb(site.pid)
        streams: list[socket.socket] = []
        for fight, users in tables.items():
            for visitor in map(site.sign_in, users[1:]):
                visitor.get(fight.get_absolute_url())
                visitor.connection.close()
                streams += (stack.enter_context(_listen(site, visitor, fight)) for _ in range(PAGES_A_READER))
        listening = _resident_mb(site.pid)
        for fight, gm in gms.items():
            _change(gm, fight)
        for one in streams:
            _await(one, b"data: changed")
        busy = max(listening, _resident_mb(site.pid))
    return {
        "ratio": round(busy / idle, 2),
        "idle_mb": round(idle, 1),
        "open_mb": round(busy, 1),
        "kb_a_stream": round(1024 * (busy - idle) / len(streams), 1),
        "streams_that_got_the_change": len(streams),
        "readers": fights * readers,
    }


def _table(readers: int) -> tuple[Encounter, list[User]]:
    """Its GM comes first."""
    users = [User.objects.create_user(f"lector-{token_hex(6)}") for _ in range(1 + readers)]
    fight = stage("nsd20", users[0], users[1:3], posts=False).encounter
    Member.objects.bulk_create(
        Member(campaign=fight.campaign, user=one, name=one.username, role=Role.SPECTATOR) for one in users[3:]
    )
    return fight, users


def _listen(site: Site, visitor: Visitor, fight: Encounter) -> socket.socket:
    lines = [f"GET {reverse('campaign_stream', args=[fight.campaign_id])} HTTP/1.1", f"Host: {HOST}"]
    lines += (f"{name}: {value}" for name, value in visitor.headers.items())
    stream = socket.create_connection((HOST, site.port), PATIENCE)
    stream.sendall("\r\n".join([*lines, "", ""]).encode())
    _await(stream, b"retry:")
    return stream


def _await(stream: socket.socket, wanted: bytes) -> None:
    heard = b""
    while wanted not in heard:
        if not (more := stream.recv(4096)) or heard.count(b":\n\n") > 2:  # closed, or only kept alive
            raise RuntimeError(f"A stream never said {wanted!r}, but only {heard!r}.")
        heard += more


def _change(gm: Visitor, fight: Encounter) -> None:
    fight.campaign.refresh_from_db()
    gm.post(
        reverse("advance_clock", args=[fight.campaign_id]), {"hours": 1, "start": fight.campaign.game_time}
    )


def _resident_mb(pid: int) -> float:
    if (pages := Path(f"/proc/{pid}/statm")).exists():
        return int(pages.read_text().split()[1]) * resource.getpagesize() / 2**20
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 2**10
