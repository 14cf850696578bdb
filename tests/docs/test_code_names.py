"""The source files, commands and flags that the README and the docs name are there."""

import re
from functools import cache
from pathlib import Path

import pytest

from asalto.cli import main

ROOT = Path(__file__).parents[2]
TEXT = "\n".join(page.read_text("utf-8") for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")])


@cache
def sources():
    packages = [folder for folder in ROOT.iterdir() if folder.is_dir() and not folder.name.startswith(".")]
    return [file.as_posix() for folder in packages for file in folder.rglob("*.py")]


def test_every_python_file_that_is_named_exists():
    named = set(re.findall(r"`([\w/]+\.py)`", TEXT))
    assert "rulesets/core/ruleset.py" in named
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in sources())] == []


def test_every_command_that_is_shown_has_the_flags_shown_with_it(capsys):
    shown = re.findall(r"(?:^|`|\$ |=\S+ |uv run |bin/)asalto ([a-z][a-z-]+)([^`|\n]*)", TEXT, re.MULTILINE)
    assert {"serve", "restore", "simulate"} <= {command for command, _rest in shown}
    for command, rest in shown:
        with pytest.raises(SystemExit) as ended:
            main([command, "--help"])
        assert ended.value.code == 0, command
        flags = r"--[a-z-]+"
        assert set(re.findall(flags, rest)) <= set(re.findall(flags, capsys.readouterr().out)), command + rest
