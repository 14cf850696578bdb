"""Each open page holds a socket, and many systems start a process with leave for only 1,024 files."""

import sys
from contextlib import suppress

WANTED = (65_536, 10_240)  # macOS refuses the first, whatever hard limit it claims


def raise_limit() -> None:
    """As far as the hard limit allows. It never lowers it."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in WANTED:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            if 0 <= soft < allowed:
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return
