"""Plays one character until its fight ends: python bot.py SITE ENCOUNTER CHARACTER [SECONDS]"""

import json
import os
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

site, encounter, me = sys.argv[1:4]
pause = float(sys.argv[4]) if sys.argv[4:] else 30
headers = {"Authorization": f"Bearer {os.environ['ASALTO_TOKEN']}", "Content-Type": "application/json"}


def call(route: str, body: object = None) -> Any:
    """The fight as it then stands, or the problem if an order is refused."""
    url = f"{site.rstrip('/')}/api/v1/encounters/{encounter}/{route}"
    try:
        with urlopen(Request(url, json.dumps(body).encode() if body else None, headers)) as answer:
            return json.load(answer)
    except HTTPError as error:
        if error.code == 429:
            time.sleep(int(error.headers["Retry-After"]))
            return call(route, body)
        if body and error.code in (400, 409):
            return json.load(error)
        sys.exit(error.read().decode())


def choose(fight: Any) -> list[dict[str, str]]:
    """An attack on the nearest foe who still stands."""
    mine = next(one for one in fight["fighters"] if one["id"] == me)
    foes = [one for one in fight["fighters"] if one["side"] != mine["side"] and not one["down"]]
    foes.sort(key=lambda one: abs(one["at"] - mine["at"]))
    return [{"do": "attack", "target": one["id"]} for one in foes[:1]]


while not (fight := call(""))["ended"]:
    if me in fight["awaited"]:
        order = {"round": fight["round"], "character": me}
        answer = call("orders/", order | {"actions": choose(fight)})
        if answer.get("code") == "illegal_order":  # out of reach, perhaps: hold back
            answer = call("orders/", order | {"actions": []})
        print(f"Round {fight['round']}: {answer.get('detail', 'order given')}", flush=True)
    time.sleep(pause)
