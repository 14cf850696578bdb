"""`asalto simulate`."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rulesets.core.errors import RuleError
from rulesets.core.phrases import _, say
from rulesets.scenario.reader import read_file
from rulesets.scenario.spots import BadScenario, Spot
from rulesets.scenario.validation import validated
from rulesets.simulation.bout import MOST_ROUNDS
from rulesets.simulation.findings import beyond_horizon, days, findings
from rulesets.simulation.margins import Estimate, chance, mean
from rulesets.simulation.omissions import left_out
from rulesets.simulation.scenarios import setup_of
from rulesets.simulation.setups import Setup
from rulesets.simulation.tally import USUAL_RUNS, Histogram, Tally, simulate
from rulesets.terminal import BAD_INPUT, SUCCESS, add_output_arguments, write

MOST_RUNS = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a scenario")
    parser.add_argument("other", metavar="OTHER", type=Path, nargs="?", help="a second one, to compare")
    parser.add_argument("--runs", type=_runs, default=USUAL_RUNS, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", metavar="S", help="any text (default: the file's seed, or else 0)")
    parser.add_argument(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="compare with this house rule changed; may be repeated",
    )
    parser.add_argument("--resume", action="store_true", help="play all the steps, and go on from there")
    add_output_arguments(parser)


def run(args: argparse.Namespace) -> int:
    setups, seeds = [], [args.seed]
    try:
        for source in filter(None, (args.file, args.other)):
            for scenario in read_file(source):
                setups.append(setup_of(scenario, source.name, resume=args.resume))
                seeds.append(scenario.header.seed)
        if len(setups) + bool(args.option) > 2:
            raise RuleError(_("At most two set-ups can be compared: two scenarios, or one and --option."))
        if args.option:
            source = "--option"
            setups.append(_changed(setups[0], dict(args.option)))
    except RuleError as error:
        write(f"{source}: {error.phrase.say(args.language)}", sys.stderr)
        return BAD_INPUT

    seed = next((one for one in seeds if one is not None), "0")
    tallies = [simulate(setup, args.runs, seed) for setup in setups]
    if args.json:
        write(json.dumps(_data(setups, tallies, seed, args.language)), sys.stdout)
    else:
        write("\n".join(_lines(setups, tallies, seed, args.language)), sys.stdout)
    return SUCCESS


def _runs(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= MOST_RUNS):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 1 to {MOST_RUNS}")
    return int(text)


def _option(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals):
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=VALUE")
    return name, value


def _changed(setup: Setup, changes: dict[str, str]) -> Setup:
    title = ", ".join(f"{name}={value}" for name, value in changes.items())
    try:
        options = validated(setup.rules.options_type, {**dict(setup.state.options), **changes}, Spot({(): 1}))
    except BadScenario as error:  # its line would mean nothing here
        raise RuleError(_("{place}: {cause}", place=title, cause=error.cause)) from None
    return setup.under(options, title)


def _lines(setups: Sequence[Setup], tallies: Sequence[Tally], seed: str, language: str) -> Iterator[str]:
    marks = ("A: ", "B: ") if setups[1:] else ("",)
    yield from (f"== {mark}{setup.title}" for mark, setup in zip(marks, setups, strict=True))
    about = _("Runs: {runs}. Seed: {seed}. The 95% margins are in brackets.", runs=tallies[0].runs, seed=seed)
    yield about.say(language)
    for section in findings(tallies):
        yield f"\n{section.title.say(language)}"
        if section.note:
            yield f"  {section.note.say(language)}"
        width = max(len(say(row.label, language)) for row in section.rows)
        for row in section.rows:
            figures = (row.figure(one).say(language) if one else "—" for one in row.estimates)
            cells = "".join(f"{mark}{figure:<22}" for mark, figure in zip(marks, figures, strict=True))
            yield f"  {say(row.label, language):<{width}}  {cells}{say(row.verdict or '', language)}".rstrip()
    yield "\n" + _("What it leaves out").say(language)
    yield from (f"  {line}" for line in left_out(setups, tallies, language))


def _data(setups: Sequence[Setup], tallies: Sequence[Tally], seed: str, language: str) -> dict[str, Any]:
    differences = [
        {
            "section": section.title.say(language),
            "row": say(row.label, language),
            **row.gap._asdict(),
            "within_margin": not row.differs,
        }
        for section in findings(tallies)
        for row in section.rows
        if row.gap
    ]
    results = [
        {"title": setup.title, **_result(tally), "left_out": left_out([setup], [tally], language)}
        for setup, tally in zip(setups, tallies, strict=True)
    ]
    return {"runs": tallies[0].runs, "seed": seed, "results": results, "differences": differences}


def _result(tally: Tally) -> dict[str, Any]:
    def share(times: int) -> dict[str, float]:
        return chance(times, tally.runs)._asdict()

    return {
        "sides": {
            one.name: {"wins": share(one.wins), "days_to_travel": _days(one.travels)} for one in tally.sides
        },
        "draws": share(tally.draws),
        "stalls": share(tally.stalls),
        "rounds": {
            "mean": _plain(mean(tally.rounds, MOST_ROUNDS)),
            "counts": dict(sorted(tally.rounds.items())),
        },
        "characters": {
            one.key: {
                "name": one.name,
                "side": one.side,
                "falls": share(one.falls),
                "dies": share(one.dies),
                "dies_or_left": share(one.dies_or_left),
                "days_to_fit": _days(one.fit),
            }
            for one in tally.fighters
        },
    }


def _days(histogram: Histogram) -> dict[str, Any]:
    return {"mean": _plain(days(histogram)), "capped": _plain(beyond_horizon(histogram))}


def _plain(estimate: Estimate | None) -> dict[str, float] | None:
    return estimate._asdict() if estimate else None
