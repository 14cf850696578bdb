import asyncio

from django.urls import reverse

from asalto import streams


def test_a_user_with_too_many_streams_is_refused_until_one_closes_and_others_are_not(table, monkeypatch):
    monkeypatch.setattr(streams, "MOST_OF_A_USER", 2)
    here, home = reverse("campaign_stream", args=[table.campaign.pk]), reverse("home_stream")
    player, player_at_home, gm = (
        table.browser(who).get(url)
        for who, url in ((table.player, here), (table.player, home), (table.gm, here))
    )

    async def listen(response):
        async def view(scope, receive, send):
            await send({"headers": [(name.encode(), value.encode()) for name, value in response.items()]})

        sent, received = asyncio.Queue(), asyncio.Queue()
        task = asyncio.create_task(streams.with_streams(view)({"query_string": b""}, received.get, sent.put))

        async def close():
            await received.put({"type": "http.disconnect"})
            await task

        return (await sent.get())["status"], close

    async def visit():
        opened = [await listen(one) for one in (player, player_at_home, player, gm)]
        await opened[0][1]()
        opened += [await listen(player), await listen(player_at_home)]
        for _status, close in opened:
            await close()
        return [status for status, _close in opened]

    assert asyncio.run(visit()) == [200, 200, 429, 200, 200, 429]
