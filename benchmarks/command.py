"""`python -m benchmarks [--json] [--quick] [--postgres URL] [KEY…]`"""

import argparse
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from importlib import import_module
from typing import Any

from benchmarks.premises import premises

# Each module has `measure(quick)`, whose figures include a "ratio". It is imported only if it is asked for.
BENCHMARKS = {
    "attack": "benchmarks.attack",
    "fight_page": "benchmarks.fight_page",
    "resolve": "benchmarks.resolve",
    "big_fight": "benchmarks.big_fight",
    "old_campaign": "benchmarks.old_campaign",
    "dawn": "benchmarks.dawn",
    "streams_memory": "benchmarks.streams_memory",
}
WITHOUT_A_SITE = {"attack"}  # the others find Django loaded, on a temporary database that they share


def main(arguments: Sequence[str] | None = None) -> None:
    known = ", ".join(BENCHMARKS)
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("keys", nargs="*", metavar="KEY", help=f"any of: {known} (default: all)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--quick", action="store_true", help="take a small sample, to see that it runs")
    parser.add_argument(
        "--postgres", metavar="URL", help="use a temporary database on this server (default: SQLite)"
    )
    asked = parser.parse_args(arguments)
    if unknown := [key for key in asked.keys if key not in BENCHMARKS]:
        parser.error(f"there is no benchmark called “{unknown[0]}”: choose from {known}")
    keys = asked.keys or list(BENCHMARKS)
    with nullcontext() if WITHOUT_A_SITE.issuperset(keys) else premises(asked.postgres):
        results = {key: import_module(BENCHMARKS[key]).measure(asked.quick) for key in keys}
    print(json.dumps(results, indent=2) if asked.json else "\n".join(_lines(results)))


def _lines(figures: Mapping[str, Any], indent: str = "") -> Iterator[str]:
    for name, value in figures.items():
        if isinstance(value, Mapping):
            yield f"{indent}{name}"
            yield from _lines(value, f"{indent}  ")
        else:
            yield f"{indent}{name}: {value}"
