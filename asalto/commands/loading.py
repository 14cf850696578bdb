import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def site_in_english(*, migrate: bool = True) -> Iterator[None]:
    from django.utils import translation

    from asalto.startup import load, load_and_migrate

    # A stop unwinds like Ctrl-C, so that it leaves nothing half done.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    (load_and_migrate if migrate else load)()
    with translation.override("en"):
        yield
