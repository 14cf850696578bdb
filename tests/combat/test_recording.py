import re
from pathlib import Path

import pytest
from django.http import Http404
from django.utils import timezone

import combat
from campaign.access import visible_entries
from campaign.models import Scene
from combat import kinds
from combat.actions.declaring import narrate_order
from combat.actions.narrating import narrate, review
from combat.actions.staging import station
from rulesets.core.state import Place


def test_only_the_recorder_and_the_plans_write_entries_by_hand():
    files = Path(combat.__file__).parent.rglob("*.py")
    by_hand = {one.name for one in files if re.search(r"\brecord(_edit)?\(", one.read_text())}
    assert by_hand == {"recording.py", "planning.py"}


def test_an_ambush_in_a_private_scene_is_told_only_there(table):
    table.rig()
    Scene.objects.filter(pk=table.encounter.scene_id).update(public=False)
    station(table.gm, table.encounter, 1, Place(key=table.lurker.key, side="Bandits"))
    table.attack(table.gm, table.lurker, table.hero)
    table.resolve()
    assert visible_entries(table.player).filter(kind=kinds.REVEALED.key).exists()
    assert not visible_entries(table.spectator).filter(kind=kinds.REVEALED.key).exists()


def test_a_fight_that_has_gone_out_of_sight_is_missing_under_the_lock(table):
    Scene.objects.filter(pk=table.encounter.scene_id).update(deleted=timezone.now())
    with pytest.raises(Http404):
        narrate_order(table.player, table.encounter, 1, table.hero.pk, "Too late")
    with pytest.raises(Http404):
        review(table.gm, table.encounter)
    with pytest.raises(Http404):
        narrate(table.gm, table.encounter, 1, "Too late")
