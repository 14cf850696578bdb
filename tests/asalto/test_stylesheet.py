import re

from django.conf import settings

MOVES = re.compile(r"\b(?:animation|transition|view-transition|smooth)\b")


def test_nothing_moves_so_there_is_no_motion_to_reduce():
    """Whoever adds some puts it under `prefers-reduced-motion: no-preference`, and tests that here."""
    files = [one for one in (settings.PACKAGE_DIR / "static").rglob("*") if one.suffix in {".css", ".js"}]

    assert files
    assert [one.name for one in files if MOVES.search(one.read_text())] == []
