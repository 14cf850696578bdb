"""What the command tells the operator."""

from collections.abc import Sequence
from pathlib import Path

from asalto.commands.languages import NAMES

Logins = Sequence[tuple[str, str, str]]


def login_table(logins: Logins) -> str:
    rows = [("Role", "Username", "Password"), *logins]
    role_width, name_width = (max(len(row[column]) for row in rows) for column in (0, 1))
    return "\n".join(f"  {role:{role_width}}  {name:{name_width}}  {secret}" for role, name, secret in rows)


def banner(address: str, data_dir: Path, logins: Logins, tour: Sequence[str] = (), language: str = "") -> str:
    parts = [f"Asalto is running at {address}\nIts data is in {data_dir}"]
    if logins:
        parts += ["Sign in to the demo campaigns:", login_table(logins)]
    if tour:
        links = "".join(f"\n  {address.removesuffix('/')}{path}" for path in tour)
        parts.append(f"Start as {logins[1][1]} with the five-minute tour, in Spanish or in English:{links}")
    if language:
        others = " ".join(f"For {NAMES[one]}, add --language {one}." for one in NAMES if one != language)
        parts.append(f"The demo's story is in {NAMES[language]}. {others}")
    return "\n\n".join([*parts, "Press Ctrl-C to stop."])
