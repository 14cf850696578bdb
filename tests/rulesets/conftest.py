import argparse

import pytest

from rulesets.registry import installed
from tests.plugin.snowballs import Snowballs


@pytest.fixture
def run_command(capsys):
    """Runs a command's module with these arguments, and gives its exit code, output and errors."""

    def run(module, *words):
        parser = argparse.ArgumentParser()
        module.add_arguments(parser)
        code = module.run(parser.parse_args([str(word) for word in words]))
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def snowballs(monkeypatch):
    """Installs the smallest rule set, whose results can be worked out by hand."""
    monkeypatch.setitem(installed(), "snowballs", Snowballs())
