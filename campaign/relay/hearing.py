"""A web process's one subscription, which hands the other processes' signals to its open pages."""

import json
import logging
import time
from threading import Thread

from django.conf import settings
from redis import TimeoutError as RedisTimeout
from redis.client import PubSub

from campaign import live
from campaign.relay.roll_call import RollCall
from campaign.relay.sending import RETRY_SECONDS, channel_of, connect, sender

QUIET_SECONDS = 3  # then it pings, since a frozen server or a cut cable closes no connection

logger = logging.getLogger(__name__)


def hear_other_processes() -> None:
    if settings.REDIS_URL:
        subscriber = Subscriber(settings.REDIS_URL)
        Thread(target=subscriber.roll_call.run, name="roll call", daemon=True).start()
        Thread(target=subscriber.run, name="live subscriber", daemon=True).start()


class Subscriber:
    def __init__(self, url: str) -> None:
        self.roll_call = RollCall()
        self._redis = connect(url)
        self._origin = sender().origin
        self._deaf = False

    def run(self) -> None:
        while True:
            try:
                with self._redis.pubsub() as subscription:
                    subscription.subscribe(channel_of(self._redis))
                    self._listen(subscription)
            except Exception as error:  # whatever it is, this thread must outlive it
                if not self._deaf:
                    logger.warning("Open pages hear no other process until Redis is back: %s", error)
                self._deaf = True
            self.roll_call.hurry()
            time.sleep(RETRY_SECONDS)

    def _listen(self, subscription: PubSub) -> None:
        pinged = False
        while True:
            message = subscription.get_message(timeout=QUIET_SECONDS)
            if message is None:
                if pinged:
                    raise RedisTimeout("It does not answer a ping.")
                subscription.ping()
            elif message["type"] == "subscribe":
                if self._deaf:
                    logger.warning("Redis is back, and open pages are catching up.")
                self._deaf = False
                self._catch_up()
            elif message["type"] == "message":
                self.hear(message["data"])
            pinged = message is None

    def hear(self, data: bytes) -> None:
        try:
            signal = json.loads(data)
        except ValueError:
            signal = None
        match signal:
            case {"origin": self._origin}:
                pass  # its pages were told at first hand
            case {"kind": "changed", "campaign": campaign, "gm_only": gm_only, "members": members}:
                live.announce_here(campaign, gm_only=gm_only, members=members)
            case {"kind": "dismissed", "campaign": campaign, "member": member}:
                live.dismiss_here(campaign, member)
            case _:  # signals were missed, or this one is from a later version
                self._catch_up()

    def _catch_up(self) -> None:
        self.roll_call.hurry()
        live.announce_gap_here()
