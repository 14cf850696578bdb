"""The commands of `asalto`, by family. Each imports Django only once it runs, and only if it needs it."""

import argparse
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
