"""Rewrites the committed schema and the table of error codes, unless that would hide a breaking change.

Run it as `python -m scripts.api_contract`.
"""

import json
import os
import sys
from pathlib import Path
from typing import Any

import django

from scripts import error_codes
from scripts.schema_breaks import breaks

COPY = error_codes.ROOT / "docs/api/openapi.json"
RELEASES = error_codes.ROOT / "tests/releases"
ACCEPTED = RELEASES / "accepted-breaks.txt"


def unaccepted_breaks(schema: dict[str, Any], codes: set[str], copy: Path = COPY) -> list[str]:
    """Against the releases too, which a copy that was overwritten by other means cannot hide."""
    earlier = [copy, *sorted(RELEASES.glob("*-openapi.json"))]
    found = {one for path in earlier for one in breaks(json.loads(path.read_text()), schema)}
    found |= {f"code {one}: is gone" for one in error_codes.documented_codes() - codes}
    return sorted(found - set(ACCEPTED.read_text().splitlines()))


def rewrite(schema: dict[str, Any], copy: Path = COPY, page: Path = error_codes.PAGE) -> int:
    codes = error_codes.gathered_codes()
    if found := unaccepted_breaks(schema, {one.name for one in codes}, copy):
        print("These would break clients, so nothing was written:\n", *found, sep="\n", file=sys.stderr)
        print(f"\nUndo each, or add its line and the reason to {ACCEPTED}.", file=sys.stderr)
        return 1
    copy.write_text(json.dumps(schema, indent=1, ensure_ascii=False) + "\n")
    page.write_text(error_codes.page_with(codes))
    print(f"Wrote {copy} and {page}.")
    return 0


def main() -> int:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # with no operator's settings, and no data
    django.setup()
    from accounts.api.schema import build_schema

    return rewrite(json.loads(build_schema()))


if __name__ == "__main__":
    sys.exit(main())
