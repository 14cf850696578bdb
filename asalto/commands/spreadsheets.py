"""A campaign's characters, as a list or a spreadsheet."""

import argparse
from pathlib import Path

from asalto.commands import Commands
from asalto.commands.loading import site_in_english


def add_to(commands: Commands) -> None:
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


def _characters(args: argparse.Namespace) -> int:
    with site_in_english():
        from campaign.spreadsheets.commands import list_characters

        return list_characters(args.campaign, as_json=args.json)


def _import_characters(args: argparse.Namespace) -> int:
    with site_in_english():
        from campaign.spreadsheets.commands import import_file

        return import_file(args.campaign, args.file, npc=args.npcs, dry_run=args.dry_run, as_json=args.json)


def _export_characters(args: argparse.Namespace) -> int:
    with site_in_english():
        from campaign.spreadsheets.commands import export_file

        return export_file(args.campaign, args.file, blank=args.blank, language=args.language)
