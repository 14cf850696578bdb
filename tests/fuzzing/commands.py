"""Runs a command on a file, as its user would."""

import argparse
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from tempfile import NamedTemporaryFile

from rulesets.terminal import BAD_INPUT


def output_of(command, content, *options):
    """None for a refusal, which must give a cause and print nothing else."""
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    with NamedTemporaryFile() as file, redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        file.write(content)
        file.flush()
        if command.run(parser.parse_args([file.name, *options])) != BAD_INPUT:
            return out.getvalue()
    assert err.getvalue().removeprefix(f"{file.name}:").strip()
    assert not out.getvalue()
    return None
