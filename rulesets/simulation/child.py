"""A simulation in a process of its own, which knows nothing of the site.

It reads one line of JSON, writes an empty line after each run, and then the tallies as one more line.
"""

import json
import os
import sys
from threading import Thread

from rulesets.simulation.setups import Setup
from rulesets.simulation.tally import simulate


def main() -> None:
    if not (line := sys.stdin.readline()).endswith("\n"):
        return
    job = json.loads(line)
    Thread(target=_follow_parent, daemon=True).start()
    tallies = [simulate(Setup.load(one), job["runs"], job["seed"], _say) for one in job["setups"]]
    _say(json.dumps([tally.model_dump(mode="json") for tally in tallies]))


def _say(line: str = "") -> None:
    try:
        print(line, flush=True)
    except BrokenPipeError:
        os._exit(1)


def _follow_parent() -> None:
    """The parent holds the input open, so it ends when the parent does, however that comes about."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    main()
