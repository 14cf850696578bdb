"""Dice and scenarios, which need no site."""

import argparse

from asalto.commands import Commands
from rulesets.dice import checking as check_dice
from rulesets.dice import command as roll
from rulesets.dice import odds_command as odds
from rulesets.scenario import command as replay
from rulesets.simulation import command as simulate


def add_to(commands: Commands) -> None:
    dice = commands.add_parser("roll", help="roll dice")
    roll.add_arguments(dice)
    dice.set_defaults(run=_roll)

    chances = commands.add_parser("odds", help="work out the exact odds of a dice expression")
    odds.add_arguments(chances)
    chances.set_defaults(run=odds.run)

    check = commands.add_parser("check-dice", help="check the dice downloaded from a finished fight")
    check_dice.add_arguments(check)
    check.set_defaults(run=check_dice.run)

    scenarios = commands.add_parser("replay", help="run scenario files")
    replay.add_arguments(scenarios)
    scenarios.set_defaults(run=replay.run)

    simulator = commands.add_parser("simulate", help="run a scenario's fight many times, and give the odds")
    simulate.add_arguments(simulator)
    simulator.set_defaults(run=simulate.run)


def _roll(args: argparse.Namespace) -> int:
    args.expression = [word.lstrip() for word in args.expression]  # or errors would point one place late
    return roll.run(args)
