import json
import random
from functools import partial

import pytest

from accounts.refusals import Invalid
from campaign.models import Member
from campaign.spreadsheets.listing import sheets_for
from campaign.spreadsheets.writing import as_xlsx
from combat.actions.rounds import resolve_round
from combat.actions.undoing import undo_round
from combat.battle import Battle
from combat.models import Round
from healing.actions.clock import advance_clock
from story.models import Post
from tests.fuzzing.campaigns import open_pages, row_counts, undone, unless_refused
from tests.fuzzing.running import SYSTEMS, fuzz
from tests.fuzzing.spoiling import spoil_bytes, spoil_tree
from tests.support.archives import imported, live_in, newcomer, packed, parts_of, whole

pytestmark = pytest.mark.slow
RICHEST = ["combat.round"] * 6 + ["campaign.character", "campaign.entry", "campaign.campaign"] * 3


def spoiled_file(parts, chance):
    parts, way = dict(parts), chance.random()
    if way < 0.04:
        return spoil_bytes(packed(parts), chance)
    if way < 0.08:
        name = chance.choice(sorted(parts.keys() - {"manifest.json"}))
        return packed(parts | {name: spoil_bytes(parts[name], chance)})
    names = [name for name in parts if name.endswith(".jsonl")] + [f"tables/{one}.jsonl" for one in RICHEST]
    for name in chance.sample(names, 2):
        spoil_tree(rows := [json.loads(line) for line in parts[name].splitlines()], chance)
        parts[name] = "".join(f"{json.dumps(row)}\n" for row in rows).encode()
    return packed(parts)


def campaign_works(user, uploads, content):
    with undone():
        before = row_counts(), set(uploads.rglob("*.*"))
        try:
            gm = Member.objects.get(pk=imported(content, user).pk)
        except Invalid as refusal:
            assert refusal.message  # noqa: PT017
            assert (row_counts(), set(uploads.rglob("*.*"))) == before
            return False
        campaign = gm.campaign
        rows = {
            "campaign_id": [campaign],
            "encounter_id": campaign.encounters.all(),
            "character_id": campaign.characters.all(),
            "round_id": Round.objects.filter(encounter__campaign=campaign),
            "post_id": Post.objects.filter(scene__campaign=campaign),
            "page_id": campaign.pages.all(),
            "plan_id": campaign.plans.all(),
            "creature_id": campaign.bestiary.all(),
            "piece_id": campaign.armory.all(),
            "scene_id": campaign.scenes.all(),
        }
        blanks = {name: [one.pk for one in some] for name, some in rows.items()}
        browser = open_pages(user, random.Random(content), 12, number=[1, 2], **blanks)
        for one in (campaign, *rows["encounter_id"], *rows["scene_id"]):
            assert browser.get(one.get_absolute_url()).status_code < 500
        unless_refused(as_xlsx, campaign.ruleset, sheets_for(gm))
        for fight in rows["encounter_id"]:
            number = Battle.load(fight).round.number
            unless_refused(resolve_round, gm, fight, number)
            for earlier in range(number, 0, -1):
                unless_refused(undo_round, gm, fight, earlier, confirm=True)
        unless_refused(advance_clock, gm, days=1)
        imported(whole(campaign))
        return True


@pytest.mark.parametrize("table", SYSTEMS, indirect=True)
@pytest.mark.rather_on_postgres
def test_a_campaign_file_is_refused_whole_or_plays_on_and_exports_again(table, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    parts = parts_of(whole(live_in(table).campaign))
    works = partial(campaign_works, newcomer(), tmp_path)
    fuzz(f"campaign-{table.campaign.system}", partial(spoiled_file, parts), works, inputs=2)
