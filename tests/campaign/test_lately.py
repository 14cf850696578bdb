import asyncio
import re

import pytest

from asalto.streams import with_streams
from campaign import lately, live

GM, PLAYER = live.Seat("here", "gm", True), live.Seat("here", "player", False)


def test_a_page_misses_only_the_later_signals_that_its_reader_would_have_heard():
    live.announce("here", gm_only=False)
    began = lately.mark()
    live.announce("elsewhere", gm_only=False)
    assert not lately.missed(began, [GM, PLAYER])

    live.announce("here", gm_only=True)
    live.announce("here", gm_only=False, members={"another"})
    assert (lately.missed(began, [GM]), lately.missed(began, [PLAYER])) == (True, False)

    live.announce("here", gm_only=False, members={"player"})
    assert lately.missed(began, [PLAYER])


@pytest.mark.parametrize("began", ["", "another-1.5", "{process}.", "{process}.x", "{process}." + "9" * 19])
def test_a_mark_that_is_not_this_processs_counts_as_a_change(began):
    assert lately.missed(began.format(process=lately.mark().partition(".")[0]), [PLAYER])


def test_a_page_older_than_what_is_remembered_counts_as_changed(monkeypatch):
    began = lately.mark()
    for _ in range(lately.MOST_SIGNALS):
        lately.note(lately.Signal("elsewhere", False, None))
    assert lately.missed(began, [PLAYER])

    began = lately.mark()
    monkeypatch.setattr(lately, "LONGEST_LOAD_NS", 0)
    assert lately.missed(began, [PLAYER])


def heard_on_opening(began):
    async def view(scope, receive, send):
        await send({"headers": [(live.HEADER.encode(), str(PLAYER).encode())]})

    async def listen():
        bodies = []

        async def send(message):
            bodies.append(message.get("body", b""))

        async def leave_soon():
            for _ in range(20):
                await asyncio.sleep(0)
            return {"type": "http.disconnect"}

        await with_streams(view)({"query_string": f"since={began}".encode()}, leave_soon, send)
        return b"".join(bodies)

    return asyncio.run(listen())


def test_a_stream_opens_with_a_signal_only_if_its_page_missed_one(db, client):
    began = re.fullmatch('began;desc="(.+)"', client.get("/account/login/")["Server-Timing"])[1]
    assert b"changed" not in heard_on_opening(began)

    live.announce("here", gm_only=False)
    assert b"changed" in heard_on_opening(began)
