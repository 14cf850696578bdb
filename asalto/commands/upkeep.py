"""What an operator does to the whole site."""

import argparse
from pathlib import Path

from asalto.commands import Commands
from asalto.commands.loading import site_in_english


def add_to(commands: Commands) -> None:
    operator = commands.add_parser("operator", help="let an account use the admin, with every permission")
    operator.add_argument("username", metavar="USERNAME")
    operator.add_argument("--revoke", action="store_true", help="close the admin to it instead")
    operator.set_defaults(run=_operator)

    backup = commands.add_parser("backup", help="write the whole site, uploads included, to one file")
    restore = commands.add_parser("restore", help="put a backup in place of the whole site")
    for command, run in ((backup, _backup), (restore, _restore)):
        command.add_argument("file", metavar="FILE", type=Path)
        command.set_defaults(run=run)
    restore.add_argument("--replace", action="store_true", help="erase the accounts and campaigns here")
    restore.add_argument("--drop-unsent", action="store_true", help="drop its waiting emails and webhooks")


def _operator(args: argparse.Namespace) -> int:
    with site_in_english():
        from asalto.admin.users import set_operator

        user = set_operator(args.username, not args.revoke)
    print(f"{user} can {'no longer' if args.revoke else 'now'} open /admin/.")
    return 0


def _backup(args: argparse.Namespace) -> int:
    with site_in_english(migrate=False):  # a backup is what one takes before an upgrade changes anything
        from asalto.backup.commands import back_up_to

        back_up_to(args.file)
    return 0


def _restore(args: argparse.Namespace) -> int:
    with site_in_english():
        from asalto.backup.commands import restore_from

        restore_from(args.file, replace=args.replace, drop_unsent=args.drop_unsent)
    return 0
