"""The `asalto` command. Django is imported only by the commands that need it."""

import argparse
import gc
import json
import os
import re
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from accounts.refusals import Refusal
from rulesets.dice import checking as check_dice
from rulesets.dice import command as roll
from rulesets.dice import odds_command as odds
from rulesets.scenario import command as replay
from rulesets.simulation import command as simulate

NEGATIVE_EXPRESSION = re.compile(r"-[\d(dD]")
GARBAGE_THRESHOLD = 20_000  # at Python's 700, the collector takes a seventh of the time to start


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(_protect_expression(sys.argv[1:] if argv is None else argv))
    gc.set_threshold(max(GARBAGE_THRESHOLD, gc.get_threshold()[0]))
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

    serve = commands.add_parser("serve", help="migrate, then run the site with its worker and beat")
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    serve.add_argument("--port", type=_port, default=8000, help="0 picks a free one (default: %(default)s)")
    serve.add_argument("--demo", action="store_true", help="keep demo campaigns and print their logins")
    serve.add_argument(
        "--workers", type=_processes, default=1, metavar="N", help="web processes (default: 1)"
    )
    serve.add_argument("--web-only", action="store_true", help="leave out the worker and beat")
    serve.set_defaults(run=_serve)

    worker = commands.add_parser("worker", help="migrate, then run background tasks from Redis")
    worker.add_argument(
        "--concurrency", type=_processes, default=2, metavar="N", help="processes (default: 2)"
    )
    worker.set_defaults(run=_worker)
    commands.add_parser("beat", help="send the workers their tasks on time").set_defaults(run=_beat)

    demo = commands.add_parser("demo", help="add a fresh demo campaign")
    demo.add_argument("--json", action="store_true", help="print its ids and API tokens as JSON")
    demo.add_argument("--system", metavar="RULE_SET", help="such as valle (default: nsd20)")
    demo.set_defaults(run=_demo)

    dice = commands.add_parser("roll", help="roll dice")
    roll.add_arguments(dice)
    dice.set_defaults(run=_roll)

    chances = commands.add_parser("odds", help="work out the exact odds of a dice expression")
    odds.add_arguments(chances)
    chances.set_defaults(run=odds.run)

    check = commands.add_parser("check-dice", help="check the dice downloaded from a finished fight")
    check_dice.add_arguments(check)
    check.set_defaults(run=check_dice.run)

    export = commands.add_parser("export", help="write a whole campaign, secrets included, to one file")
    export.add_argument("campaign", metavar="ID", help="as in the campaign's address")
    export.add_argument("file", metavar="FILE", type=Path)
    export.set_defaults(run=_export)

    import_ = commands.add_parser("import", help="add the campaign in an exported file")
    import_.add_argument("file", metavar="FILE", type=Path)
    import_.add_argument("--gm", metavar="USERNAME", help="its GM (default: print a link for that seat)")
    import_.add_argument("--large", action="store_true", help="take a file over the usual size limits")
    import_.add_argument("--json", action="store_true", help="print its id, and any link, as JSON")
    import_.set_defaults(run=_import)

    operator = commands.add_parser("operator", help="let an account use the admin, with every permission")
    operator.add_argument("username", metavar="USERNAME")
    operator.add_argument("--revoke", action="store_true", help="close the admin to it instead")
    operator.set_defaults(run=_operator)
    _add_spreadsheet_commands(commands)
    _add_backup_commands(commands)

    scenarios = commands.add_parser("replay", help="run scenario files")
    replay.add_arguments(scenarios)
    scenarios.set_defaults(run=replay.run)

    simulator = commands.add_parser("simulate", help="run a scenario's fight many times, and give the odds")
    simulate.add_arguments(simulator)
    simulator.set_defaults(run=simulate.run)
    return parser


def _add_spreadsheet_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    listing = commands.add_parser("characters", help="list a campaign's characters")
    bring = commands.add_parser("import-characters", help="add characters and gear from a CSV or XLSX file")
    take = commands.add_parser("export-characters", help="write characters and gear to a CSV or XLSX file")
    for command in (listing, bring, take):
        command.add_argument("campaign", metavar="ID", help="as in the campaign's address")
    for command in (bring, take):
        command.add_argument("file", metavar="FILE", type=Path)
    listing.add_argument("--json", action="store_true", help="print their sheets and gear as JSON")
    listing.set_defaults(run=_characters)
    bring.add_argument("--npcs", action="store_true", help="make NPCs of the rows that do not say")
    bring.add_argument("--dry-run", action="store_true", help="show what it would add, and add nothing")
    bring.add_argument("--json", action="store_true", help="print the result, or the errors, as JSON")
    bring.set_defaults(run=_import_characters)
    take.add_argument("--blank", action="store_true", help="write the headers alone, as a template")
    take.add_argument("--language", choices=["en", "es"], default="en", help="(default: %(default)s)")
    take.set_defaults(run=_export_characters)


def _add_backup_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    backup = commands.add_parser("backup", help="write the whole site, uploads included, to one file")
    restore = commands.add_parser("restore", help="put a backup in place of the whole site")
    for command, run in ((backup, _backup), (restore, _restore)):
        command.add_argument("file", metavar="FILE", type=Path)
        command.set_defaults(run=run)
    restore.add_argument("--replace", action="store_true", help="erase the accounts and campaigns here")
    restore.add_argument("--drop-unsent", action="store_true", help="drop its waiting emails and webhooks")


def _protect_expression(argv: Sequence[str]) -> Sequence[str]:
    """argparse takes the expression in `roll -1d4+3` for an option, unless a space comes first."""
    if argv and argv[0] in ("roll", "odds"):
        return [f" {word}" if NEGATIVE_EXPRESSION.match(word) else word for word in argv]
    return argv


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)


def _processes(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 64):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of processes: give one from 1 to 64")
    return int(text)


def _roll(args: argparse.Namespace) -> int:
    args.expression = [word.lstrip() for word in args.expression]  # or errors would point one place late
    return roll.run(args)


def _serve(args: argparse.Namespace) -> int:
    # Loading and migrating take a moment, and a stop in that moment is as good as any other.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(0))
    from asalto.serve import serve

    serve(args.host, args.port, with_demo=args.demo, workers=args.workers, web_only=args.web_only)
    return 0


def _worker(args: argparse.Namespace) -> int:
    from asalto.background import work

    return work(args.concurrency)


def _beat(args: argparse.Namespace) -> int:
    from asalto.background import beat

    return beat()


def _demo(args: argparse.Namespace) -> int:
    from asalto.banner import login_table
    from asalto.startup import load_and_migrate

    load_and_migrate()
    from asalto.demo import create_demo, with_samples

    if args.system and args.system not in with_samples():
        known = ", ".join(with_samples())
        print(f"No rule set {args.system!r} has a demo. Choose one of: {known}.", file=sys.stderr)
        return 2
    demo = create_demo(systems=[args.system]) if args.system else create_demo()
    print(json.dumps(demo.public()) if args.json else f"Added a demo campaign.\n\n{login_table(demo.logins)}")
    return 0


@contextmanager
def _site_in_english(*, migrate: bool = True) -> Iterator[None]:
    from django.utils import translation

    from asalto.startup import load, load_and_migrate

    # A stop unwinds like Ctrl-C, so that it leaves nothing half done.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    (load_and_migrate if migrate else load)()
    with translation.override("en"):
        yield


def _operator(args: argparse.Namespace) -> int:
    with _site_in_english():
        from asalto.admin.users import set_operator

        user = set_operator(args.username, not args.revoke)
    print(f"{user} can {'no longer' if args.revoke else 'now'} open /admin/.")
    return 0


def _export(args: argparse.Namespace) -> int:
    with _site_in_english():
        from asalto.archive.commands import export_to

        export_to(args.campaign, args.file)
    print(f"Wrote {args.file}. It holds the campaign's secrets, so keep it from its players and its GM.")
    return 0


def _import(args: argparse.Namespace) -> int:
    with _site_in_english():
        from asalto.archive.commands import import_from

        made = import_from(args.file, args.gm, large=args.large)
    link = f"\nIts GM takes their seat at {made['invitation']}" if "invitation" in made else ""
    print(json.dumps(made) if args.json else f"Added the campaign {made['campaign']}.{link}")
    return 0


def _backup(args: argparse.Namespace) -> int:
    with _site_in_english(migrate=False):  # a backup is what one takes before an upgrade changes anything
        from asalto.backup.commands import back_up_to

        back_up_to(args.file)
    return 0


def _restore(args: argparse.Namespace) -> int:
    with _site_in_english():
        from asalto.backup.commands import restore_from

        restore_from(args.file, replace=args.replace, drop_unsent=args.drop_unsent)
    return 0


def _characters(args: argparse.Namespace) -> int:
    with _site_in_english():
        from campaign.spreadsheets.commands import list_characters

        return list_characters(args.campaign, as_json=args.json)


def _import_characters(args: argparse.Namespace) -> int:
    with _site_in_english():
        from campaign.spreadsheets.commands import import_file

        return import_file(args.campaign, args.file, npc=args.npcs, dry_run=args.dry_run, as_json=args.json)


def _export_characters(args: argparse.Namespace) -> int:
    with _site_in_english():
        from campaign.spreadsheets.commands import export_file

        return export_file(args.campaign, args.file, blank=args.blank, language=args.language)
