import pytest
from rest_framework.test import APIRequestFactory

from accounts.api.versions import Stale, Unconditional, matching, tagged
from campaign.actions.guards import require_version


def asking(tag=None):
    return APIRequestFactory().patch("/", headers={} if tag is None else {"If-Match": tag})


@pytest.mark.parametrize("tag", [tagged({}, 3)["ETag"], 'W/"3.ab"', '"3"', '"2", "3"', "*"])
def test_a_tag_of_the_current_version_matches(tag):
    with matching(asking(tag), 3) as version:
        assert version == 3


@pytest.mark.parametrize("tag", [tagged({}, 2)["ETag"], tagged({}, None)["ETag"], "3", "", '"33"'])
def test_any_other_is_stale(tag):
    with pytest.raises(Stale), matching(asking(tag), 3):
        pass


def test_an_edit_must_say_what_it_read():
    with pytest.raises(Unconditional), matching(asking(), 3):
        pass


def test_an_edit_that_loses_the_race_for_the_lock_is_stale_too():
    with pytest.raises(Stale), matching(asking('"3"'), 3) as version:
        require_version(4, version)


def test_a_client_that_polls_gets_a_304_until_something_that_it_can_see_changes(table):
    api, url = table.api(table.player), f"/api/v1/encounters/{table.encounter.pk}/"
    held = {"If-None-Match": api.get(url)["ETag"]}
    table.twin(table.foe, "Unseen", exposure="hidden")
    assert api.get(url, headers=held).status_code == 304

    table.attack(table.player, table.hero, table.foe)

    assert api.get(url, headers=held).status_code == 200
