"""What others may rely on in a checkout: its Python names, its commands and its routes.

Each has the parameters that it takes, as `name` or `name=`, with a `*` before those given only by keyword.
One that passes them all on, as `*args, **kwargs`, has `...`.
"""

import argparse
import ast
import inspect
import json
import lzma
import re
import tomllib
from importlib import import_module
from pathlib import Path

from django.urls import URLResolver, get_resolver

from asalto import cli

ROOT = Path(cli.__file__).parents[1]
PASSES_ALL_ON = [inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD]
RUN_ON_IMPORT = {"asalto.asgi"}


def keep_names(file):
    names = {name: parameters_of(find(name)) for name in _python_names()} | commands_and_routes()
    file.write_bytes(lzma.compress(json.dumps(names, indent=0, sort_keys=True).encode()))


def find(name):
    """Through re-exports and base classes, as a caller would."""
    module, _, path = name.partition(":")
    found = import_module(module)
    for part in path.split("."):
        found = getattr(found, part)
    return found


def parameters_of(thing):
    if not (inspect.isclass(thing) or inspect.isroutine(thing)):
        return []
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):  # a cached property, or a built-in class
        return []
    if [one.kind for one in parameters] == PASSES_ALL_ON:
        return ["..."]
    told = []
    for one in parameters:
        if one.kind in (one.KEYWORD_ONLY, one.VAR_POSITIONAL, one.VAR_KEYWORD) and "*" not in told:
            told.append("*")
        if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD):
            told.append(one.name + "=" * (one.default is not one.empty))
    return told


def takes_every_call(old, new):
    def in_order(told):
        return [one.rstrip("=") for one in (told[: told.index("*")] if "*" in told else told)]

    return new == ["..."] or (
        in_order(new)[: len(in_order(old))] == in_order(old)
        and all(one in new or f"{one}=" in new for one in old if one != "*")
        and all(one in old for one in new if not one.endswith(("=", "*")))
    )


def commands_and_routes():
    return dict([*_commands(cli._parser(), "asalto"), *_routes(get_resolver().url_patterns)])


def _python_names():
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"]["wheel"]
    for package in wheel["packages"]:
        for file in (ROOT / package).rglob("*.py"):
            module = ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
            if "migrations" not in file.parts and module not in RUN_ON_IMPORT:
                yield from (f"{module}:{name}" for name in _defined(ast.parse(file.read_text()).body))


def _defined(body):
    for node in body:
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names = [one.id for each in targets for one in ast.walk(each) if _is_assigned(one)]
            yield from (name for name in names if not name.startswith("_") and name != "logger")
        elif _is_public(node):
            yield node.name
            if isinstance(node, ast.ClassDef):
                methods = (one for one in node.body if not isinstance(one, ast.ClassDef))
                yield from (f"{node.name}.{one.name}" for one in methods if _is_public(one))


def _is_assigned(node):
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)


def _is_public(node):
    defines = isinstance(node, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef)
    return defines and not node.name.startswith("_")


def _commands(parser, command):
    given, flags = [], []
    for action in parser._actions:
        optional = "=" * (not action.required)
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                yield from _commands(inner, f"{command} {name}")
        elif action.option_strings:
            flags += [flag + optional for flag in action.option_strings]
        else:
            given.append(action.dest + optional)
    yield command, [*given, "*", *flags]


def _routes(patterns, prefix="/"):
    for one in patterns:
        route = prefix + re.sub(r"\(\?P<(\w+)>.*?\)", r"<\1>", str(one.pattern))  # the admin's lists its apps
        if isinstance(one, URLResolver):
            yield from _routes(one.url_patterns, route)
        else:
            yield f"{route} {one.name or ''}".strip(), []
