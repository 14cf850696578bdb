"""`asalto check-dice`."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rulesets.core.errors import RuleError
from rulesets.core.phrases import Phrase, _
from rulesets.dice.proof import Die, Proof
from rulesets.terminal import BAD_INPUT, SUCCESS, UNEXPECTED, add_output_arguments, write


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the JSON from a finished fight's dice page")
    add_output_arguments(parser)


def run(args: argparse.Namespace) -> int:
    try:
        proof = _read(args.file)
    except RuleError as error:
        write(f"{args.file}: {error.phrase.say(args.language)}", sys.stderr)
        return BAD_INPUT
    false = proof.false_dice()
    matches = proof.secret_matches and not false
    if args.json:
        report = {
            "matches": matches,
            "fingerprint": proof.fingerprint,
            "secret_matches": proof.secret_matches,
            "checked": len(proof.dice),
            "mismatches": [die.model_dump() | {"expected": die.due(proof.secret)} for die in false],
        }
        write(json.dumps(report), sys.stdout)
    else:
        for phrase in _verdict(proof, false):
            write(_printable(phrase.say(args.language)), sys.stdout)
    return SUCCESS if matches else UNEXPECTED


def _read(path: Path) -> Proof:
    try:
        return Proof.model_validate(json.loads(path.read_bytes()))
    except OSError as error:
        raise RuleError(_("It cannot be opened: {cause}.", cause=error.strerror)) from error
    except ValidationError as error:
        raise RuleError(_fault(error.errors()[0])) from error
    except (ValueError, RecursionError) as error:
        raise RuleError(_("It is not JSON in UTF-8 ({cause}). Download it again.", cause=error)) from error


def _fault(error: ErrorDetails) -> Phrase:
    if not error["loc"]:
        return _("It is JSON, but not a fight's dice.")
    where = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in error["loc"])[1:]
    if error["type"] == "missing":
        return _("A fight's dice need “{where}”, and it is missing.", where=where)
    value = json.dumps(error["input"])[:40]
    return _("“{where}” cannot be {value}: {cause}.", where=where, value=value, cause=error["msg"])


def _verdict(proof: Proof, false: list[Die]) -> Iterator[Phrase]:
    if proof.secret_matches:
        yield _("The secret matches the fingerprint {fingerprint}.", fingerprint=proof.fingerprint)
    else:
        yield _("The secret does NOT match the fingerprint {fingerprint}.", fingerprint=proof.fingerprint)
    for die in false:
        yield _(
            "{scope}, {label}: the d{sides} shows {face}, and the secret gives {due}.",
            scope=die.scope,
            label=die.words or f"{die.roller} {die.purpose}",
            sides=die.sides,
            face=die.face,
            due=die.due(proof.secret),
        )
    if false:
        yield _("Dice that do NOT match: {false} of {count}.", false=len(false), count=len(proof.dice))
    elif len(proof.dice) > 1:
        yield _("All {count} dice match.", count=len(proof.dice))
    else:
        yield _("The only die matches.") if proof.dice else _("There are no dice to check.")


def _printable(text: str) -> str:
    """A name must not be able to move the cursor, or start a line of the verdict."""
    return "".join(sign if sign.isprintable() else " " for sign in text)
