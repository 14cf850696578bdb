"""The processes of a site, and its demo."""

import argparse
import json
import signal
import sys

from asalto.commands import Commands
from asalto.commands.languages import NAMES


def add_to(commands: Commands) -> None:
    serve = commands.add_parser("serve", help="migrate, then run the site with its worker and beat")
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    serve.add_argument("--port", type=_port, default=8000, help="0 picks a free one (default: %(default)s)")
    serve.add_argument("--demo", action="store_true", help="keep demo campaigns and print their logins")
    serve.add_argument(
        "--language", choices=NAMES, help="of the demo's story (default: as before, or else your locale's)"
    )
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
    demo.add_argument("--language", choices=NAMES, default="es", help="of its story (default: %(default)s)")
    demo.set_defaults(run=_demo)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)


def _processes(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 64):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of processes: give one from 1 to 64")
    return int(text)


def _serve(args: argparse.Namespace) -> int:
    if args.language and not args.demo:
        print("--language is for --demo. The site's pages follow each visitor's browser.", file=sys.stderr)
        return 2
    # Loading and migrating take a moment, and a stop in that moment is as good as any other.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(0))
    from asalto.serve import serve

    serve(
        args.host,
        args.port,
        with_demo=args.demo,
        workers=args.workers,
        web_only=args.web_only,
        demo_language=args.language,
    )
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
    demo = create_demo(args.language, [args.system]) if args.system else create_demo(args.language)
    print(json.dumps(demo.public()) if args.json else f"Added a demo campaign.\n\n{login_table(demo.logins)}")
    return 0
