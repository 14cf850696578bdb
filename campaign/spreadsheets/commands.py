"""`asalto import-characters`, `export-characters` and `characters`, once Django is loaded."""

import json
import sys
from pathlib import Path

from django.utils import translation

from accounts.refusals import Invalid
from campaign.actions.importing import import_characters
from campaign.models import Member
from campaign.operators import campaign_named
from campaign.spreadsheets.faults import BadSpreadsheet, Fault
from campaign.spreadsheets.grids import MOST_BYTES
from campaign.spreadsheets.listing import sheets_for
from campaign.spreadsheets.plans import plan_for
from campaign.spreadsheets.previews import cards, count_gear, outcome
from campaign.spreadsheets.reading import read
from campaign.spreadsheets.writing import FORMATS


def import_file(campaign_id: str, path: Path, *, npc: bool, dry_run: bool, as_json: bool) -> int:
    gm = _gm_of(campaign_id)
    try:
        with path.open("rb") as file:
            contents = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Invalid("bad_path", f"Cannot read {path}: {error.strerror}.") from None
    try:
        batch = read(gm.campaign.ruleset, contents, npc=npc)
        plan = plan_for(gm, batch)
        if not dry_run:
            plan = import_characters(gm, batch)
    except BadSpreadsheet as refusal:
        print(f"{refusal.message}\nNothing was imported.", file=sys.stderr)
        if as_json:
            print(json.dumps({"errors": [_as_data(one) for one in refusal.faults]}))
        return 2
    if as_json:
        made = {"created": [one.name for one in plan.new], "skipped": plan.skipped, "gear": count_gear(plan)}
        print(json.dumps({**made, "remarks": plan.remarks, "dry_run": dry_run}))
        return 0
    for card in cards(gm.campaign.ruleset, plan):
        print("\n  ".join([f"{card.tag}: {card.name}", *card.lines]))
    print(*plan.remarks, "This was a preview: nothing was imported." if dry_run else outcome(plan), sep="\n")
    return 0


def export_file(campaign_id: str, path: Path, *, blank: bool, language: str) -> int:
    gm, extension = _gm_of(campaign_id), path.suffix.lower().removeprefix(".")
    if extension not in FORMATS:
        raise Invalid("bad_path", f"Cannot write {path}: its name must end in .csv or .xlsx.")
    with translation.override(language):
        contents = FORMATS[extension][0](gm.campaign.ruleset, [] if blank else sheets_for(gm))
    try:
        path.write_bytes(contents)
    except OSError as error:
        raise Invalid("bad_path", f"Cannot write {path}: {error.strerror}.") from None
    print(f"Wrote {path}." if blank else f"Wrote {path}. It holds hidden NPCs and notes too.")
    return 0


def list_characters(campaign_id: str, *, as_json: bool) -> int:
    sheets = sheets_for(_gm_of(campaign_id))
    if as_json:
        print(json.dumps(sheets, indent=2))
    else:
        for one in sheets:
            print(f"{one['name']} (NPC)" if one["npc"] else one["name"])
    return 0


def _gm_of(campaign_id: str) -> Member:
    if gm := campaign_named(campaign_id, deleted=None).gms().order_by("created").first():
        return gm
    raise Invalid("no_gm", "This campaign has no GM's seat.")


def _as_data(fault: Fault) -> dict[str, object]:
    place = fault.place
    where = (
        {"sheet": place.sheet, "row": place.row, "column": place.letter, "header": place.header}
        if place
        else {}
    )
    return {**where, "message": fault.message}
