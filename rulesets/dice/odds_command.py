"""`asalto odds`."""

import argparse
import json
import sys
from collections.abc import Iterator

from rulesets.core.errors import RuleError
from rulesets.core.phrases import Numeral, _, say
from rulesets.dice.histogram import histograms
from rulesets.dice.odds import Distribution, distribution
from rulesets.dice.parser import parse
from rulesets.terminal import BAD_INPUT, SUCCESS, add_output_arguments, write

LONGEST_BAR = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("expression", metavar="EXPR", nargs="+", help="such as 2d6+3, 4d6kh3 or 1o3d10")
    add_output_arguments(parser)


def run(args: argparse.Namespace) -> int:
    try:
        odds = distribution(parse(" ".join(word.lstrip() for word in args.expression)))
    except RuleError as error:
        write(error.phrase.say(args.language), sys.stderr)
        return BAD_INPUT
    write(json.dumps(odds.report()) if args.json else "\n".join(_lines(odds, args.language)), sys.stdout)
    return SUCCESS


def _lines(odds: Distribution, language: str) -> Iterator[str]:
    yield _(
        "{expression}: mean {mean}, standard deviation {deviation}",
        expression=str(odds.expression),
        mean=Numeral(f"{odds.mean:.2f}"),
        deviation=Numeral(f"{odds.deviation:.2f}"),
    ).say(language)
    bars = [bar for bar in histograms([odds])[0] if bar.exactly]
    room, tallest = max(len(bar.label) for bar in bars), max(bar.exactly for bar in bars)
    heads = (f"{head.say(language):>9}" for head in (_("exactly"), _("at least")))
    yield " ".join((" " * room, *heads))
    for bar in bars:
        chances = (say(Numeral(f"{chance:9.2%}"), language) for chance in (bar.exactly, bar.at_least))
        drawn = "#" * round(LONGEST_BAR * bar.exactly / tallest)
        yield f"{bar.label:>{room}} {' '.join(chances)}  {drawn}".rstrip()
    if odds.cut_off:
        chance = Numeral(f"{odds.cut_off:.1e}")
        yield _("Longer runs of explosions, with a chance of {chance}, are cut short.", chance=chance).say(
            language
        )
