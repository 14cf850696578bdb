"""A whole campaign, to a file and back."""

import argparse
import json
from pathlib import Path

from asalto.commands import Commands
from asalto.commands.loading import site_in_english


def add_to(commands: Commands) -> None:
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


def _export(args: argparse.Namespace) -> int:
    with site_in_english():
        from asalto.archive.commands import export_to

        export_to(args.campaign, args.file)
    print(f"Wrote {args.file}. It holds the campaign's secrets, so keep it from its players and its GM.")
    return 0


def _import(args: argparse.Namespace) -> int:
    with site_in_english():
        from asalto.archive.commands import import_from

        made = import_from(args.file, args.gm, large=args.large)
    link = f"\nIts GM takes their seat at {made['invitation']}" if "invitation" in made else ""
    print(json.dumps(made) if args.json else f"Added the campaign {made['campaign']}.{link}")
    return 0
