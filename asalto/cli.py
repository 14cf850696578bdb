"""The `asalto` command. Django is imported only by the commands that need it."""

import argparse
import os
import re
import signal
import sys
from collections.abc import Sequence
from importlib.metadata import version

from accounts.refusals import Refusal
from asalto.commands import campaigns, rules, serving, spreadsheets, upkeep

NEGATIVE_EXPRESSION = re.compile(r"-[\d(dD]")


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(_protect_expression(sys.argv[1:] if argv is None else argv))
    try:
        return int(args.run(args))
    except Refusal as refusal:
        print(refusal.message, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:  # as in `asalto characters ID --json | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the last flush fails too
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="asalto", description="Play-by-post tabletop campaigns.")
    parser.add_argument("--version", action="version", version=f"asalto {version('asalto')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for family in (serving, rules, campaigns, spreadsheets, upkeep):
        family.add_to(commands)
    return parser


def _protect_expression(argv: Sequence[str]) -> Sequence[str]:
    """argparse takes the expression in `roll -1d4+3` for an option, unless a space comes first."""
    if argv and argv[0] in ("roll", "odds"):
        return [f" {word}" if NEGATIVE_EXPRESSION.match(word) else word for word in argv]
    return argv
