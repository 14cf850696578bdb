"""A pytest plugin, loaded before Django, that keeps compiled modules for this process and those it starts.

Many containers set PYTHONDONTWRITEBYTECODE, and uv compiles nothing as it installs: every server that a test
starts would compile all of Django again. The bytecode goes in one ignored folder, never beside the source.
"""

import os
import sys
from pathlib import Path

if sys.dont_write_bytecode:
    sys.dont_write_bytecode = False
    sys.pycache_prefix = sys.pycache_prefix or str(Path(__file__).parents[2] / ".bytecode_cache")
    os.environ["PYTHONPYCACHEPREFIX"] = sys.pycache_prefix
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
