"""Finds every `code` that a refusal can have, by reading the source."""

import ast
import re
import tomllib
from collections.abc import Iterator
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs/api/errors.md"
HEAD = "| `code` | Status | A `detail` that comes with it |\n|---|---|---|\n"


class Code(NamedTuple):
    name: str
    status: int
    example: str


# Django REST framework's, and those that no call spells out.
BUILT_IN = (
    Code("invalid", 400, "round: This field is required."),
    Code("parse_error", 400, "The body is not valid JSON: …"),
    Code("bad_request", 400, "The request is malformed or too large."),
    Code("unknown_host", 400, "The site does not answer to this address."),
    Code("not_authenticated", 401, "Authentication credentials were not provided."),
    Code("authentication_failed", 401, "Invalid token."),
    Code("permission_denied", 403, "You do not have permission to perform this action."),
    Code("method_not_allowed", 405, 'Method "PUT" not allowed.'),
    Code("not_acceptable", 406, "Could not satisfy the request Accept header."),
    Code("unsupported_media_type", 415, "This route takes a body of type application/json."),
    Code("throttled", 429, "Request was throttled."),
    Code("server_error", 500, "The fault is the site's, and it has been logged."),
)


@cache
def documented_codes() -> frozenset[str]:
    return frozenset(re.findall(r"^\| `(\w+)` \| \d", PAGE.read_text(), re.MULTILINE))


def gathered_codes() -> list[Code]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = set(project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]) - {"rulesets"}
    files = [path for name in sorted(packages) for path in sorted((ROOT / name).rglob("*.py"))]
    return [*BUILT_IN, *codes_in([path.read_text() for path in files if "migrations" not in path.parts])]


def page_with(codes: list[Code]) -> str:
    """The page as it stands, with its last table written again."""
    rows = []
    for name in sorted({one.name for one in codes}):
        uses = [one for one in codes if one.name == name]
        statuses = ", ".join(str(status) for status in sorted({one.status for one in uses}))
        example = next((one.example for one in uses if one.example), "").replace("|", r"\|")
        rows.append(f"| `{name}` | {statuses} | {example} |\n")
    return PAGE.read_text().partition(HEAD)[0] + HEAD + "".join(rows)


def codes_in(sources: list[str]) -> Iterator[Code]:
    trees = [ast.parse(source) for source in sources]
    top = [node for tree in trees for node in tree.body]
    statuses = _refusals([node for node in top if isinstance(node, ast.ClassDef)]) | {"refusing": 400}
    constants = {
        _name(node.targets[0]): node.value.value
        for node in top
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
    }
    for tree in trees:
        nodes = list(ast.walk(tree))
        # A refusal may give its own code, to `super().__init__`.
        within = {
            call: one.name
            for one in nodes
            if isinstance(one, ast.ClassDef)
            for call in ast.walk(one)
            if isinstance(call, ast.Call) and _name(call.func) == "__init__"
        }
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            arguments, status = call.args, statuses.get(within.get(call) or _name(call.func))
            if _name(call.func) == "problem" and arguments:
                arguments, status = arguments[1:], _status(arguments[0])
            if not (status and arguments):
                continue
            first = arguments[0]
            for one in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                code = one.value if isinstance(one, ast.Constant) else constants.get(_name(one))
                if isinstance(code, str):
                    yield Code(code, status, _message(arguments[1], nodes) if arguments[1:] else "")


def _refusals(classes: list[ast.ClassDef]) -> dict[str, int]:
    """`Refusal` and whatever descends from it, each with its status."""
    statuses = {"Refusal": 400}
    while found := [
        (one, statuses[_name(base)])
        for one in classes
        for base in one.bases
        if _name(base) in statuses and one.name not in statuses
    ]:
        for one, inherited in found:
            own = (_status(line.value) for line in one.body if isinstance(line, ast.Assign))
            statuses[one.name] = next(filter(None, own), inherited)
    return statuses


def _message(given: ast.expr, nodes: list[ast.AST]) -> str:
    given = given.left if isinstance(given, ast.BinOp) else given
    if isinstance(given, ast.Name):
        earlier = [
            node.value
            for node in nodes
            if isinstance(node, ast.Assign)
            and _name(node.targets[0]) == given.id
            and node.lineno < given.lineno
        ]
        given = max(earlier, key=lambda value: value.lineno, default=given)
    for call in ast.walk(given):
        if isinstance(call, ast.Call) and _name(call.func) in ("_", "ngettext"):
            text = call.args[0]
            return re.sub(r"%\(\w+\)\w", "…", str(text.value)) if isinstance(text, ast.Constant) else ""
    return ""


def _status(node: ast.expr) -> int | None:
    if isinstance(node, ast.Constant):
        return node.value if isinstance(node.value, int) else None
    return HTTPStatus[_name(node)].value if _name(node) in HTTPStatus.__members__ else None


def _name(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""
