import pytest
from rest_framework.test import APIClient

from campaign.actions.campaigns import create_campaign
from campaign.actions.deleting import delete_campaign
from campaign.actions.invitations import invite
from campaign.models import Campaign, Role
from tests.support.rest import (
    SYSTEMS,
    assert_queries_do_not_grow,
    edit,
    of_campaign,
    of_character,
    ok,
    refused,
)

CAMPAIGNS = "/api/v1/campaigns/"


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_table_is_set_from_nothing_with_what_the_rule_set_lists(table, system):
    gm, guest = table.api(table.outsider), table.api(table.player)
    rules = next(one for one in ok(gm.get("/api/v1/rulesets/")) if one["id"] == system)
    campaign = ok(gm.post(CAMPAIGNS, {"name": "Ash", "system": system}), 201)
    assert (campaign["role"], campaign["options"]) == ("gm", rules["options"])
    here, creature = f"{CAMPAIGNS}{campaign['id']}/", rules["creatures"][0]

    link = ok(gm.post(f"{here}invitations/", {"role": "player", "name": "Ana"}), 201)
    body = {"name": "Iria", "sheet": rules["sheet"] | creature["sheet"], "weapons": rules["weapons"][:1]}
    hero = ok(gm.post(f"{here}characters/", body), 201)
    assert hero["weapons"][0]["name"] == rules["weapons"][0]["spec"]["name"]
    ok(gm.post(of_character(hero, "hand-over/"), {"owner": link["seat"]}))
    assert ok(guest.get(f"/api/v1/invitations/{link['token']}/"))["characters"] == ["Iria"]
    assert ok(guest.post(f"/api/v1/invitations/{link['token']}/accept/"))["member"] == link["seat"]
    assert [one["id"] for one in ok(guest.get(f"{here}characters/?mine=true"))["results"]] == [hero["id"]]
    assert refused(gm.get(f"/api/v1/invitations/{link['token']}/"))[:2] == (409, "invitation_closed")

    everyone = {"creatures": [{"ref": one["ref"]} for one in rules["creatures"]]}
    assert len(ok(gm.post(f"{here}bestiary/muster/", everyone), 201)) == len(rules["creatures"])


def test_the_list_holds_ones_own_campaigns_and_filters_them(table):
    create_campaign(table.player.user, name="Mine", system="valle")

    def names(who, query=""):
        return [one["name"] for one in ok(table.api(who).get(CAMPAIGNS + query))["results"]]

    assert names(table.player) == [table.campaign.name, "Mine"]
    assert names(table.player, "?role=gm") == names(table.player, "?system=valle") == ["Mine"]
    assert names(table.outsider) == []


def test_a_retry_makes_one_campaign(table):
    api, body = table.api(table.outsider), {"name": "Ash", "system": "valle"}
    first, second = (api.post(CAMPAIGNS, body, headers={"Idempotency-Key": "k"}) for _ in range(2))
    assert ok(first, 201) == ok(second, 201)
    assert Campaign.objects.filter(name="Ash").count() == 1


def test_an_edit_changes_only_what_it_sends_and_never_overwrites_another(table):
    gm, url = table.api(table.gm), of_campaign(table)
    seen = {"If-Match": gm.get(url)["ETag"]}
    assert gm.patch(url, {"name": "X"}).status_code == 428
    edited = ok(gm.patch(url, {"gm_notes": "The butler"}, headers=seen))
    assert (edited["name"], edited["gm_notes"]) == (table.campaign.name, "The butler")
    assert gm.patch(url, {"gm_notes": "No"}, headers=seen).status_code == 412
    assert gm.post(f"{url}options/", {"options": {}}, headers=seen).status_code == 412
    assert gm.post(f"{url}options/", {"options": {}}).status_code == 200
    for who, status in [(table.player, 403), (table.spectator, 403), (table.outsider, 404)]:
        assert table.api(who).patch(url, {"name": "X"}, headers=seen).status_code == status


def test_the_gms_notes_leave_no_trace_for_a_player(table):
    player = table.api(table.player)

    def read():
        return [(one.json(), one["ETag"]) for one in map(player.get, (of_campaign(table), CAMPAIGNS))]

    before = read()
    ok(edit(table.api(table.gm), of_campaign(table), {"gm_notes": "The butler"}))
    assert read() == before


def test_a_deleted_campaign_is_listed_apart_and_only_a_gm_can_restore_it(table):
    delete_campaign(table.gm)
    for who, restorable in [(table.gm, True), (table.player, False)]:
        (one,) = ok(table.api(who).get(f"{CAMPAIGNS}deleted/"))["results"]
        assert (one["id"], one["by"], one["restorable"]) == (
            str(table.campaign.pk),
            table.gm.name,
            restorable,
        )
        assert ok(table.api(who).get(CAMPAIGNS))["results"] == []
    assert ok(table.api(table.outsider).get(f"{CAMPAIGNS}deleted/"))["results"] == []


def test_only_the_gm_sees_makes_and_revokes_links(table):
    gm, url = table.api(table.gm), of_campaign(table, "invitations/")
    link = ok(gm.post(url, {"role": "spectator"}), 201)
    assert link in ok(gm.get(url))["results"]
    assert refused(gm.post(url, {"role": "gm"})) == (400, "bad_role", "role")
    for who, status in [(table.player, 403), (table.spectator, 403), (table.outsider, 404)]:
        api = table.api(who)
        answers = api.get(url), api.post(url, {"role": "player"}), api.delete(f"{url}{link['id']}/")
        assert {one.status_code for one in answers} == {status}
    assert gm.delete(f"{url}{link['id']}/").status_code == 204
    assert link not in ok(gm.get(url))["results"]
    assert table.api(table.outsider).post(f"/api/v1/invitations/{link['token']}/accept/").status_code == 409


def test_members_leave_or_are_removed_but_the_last_gm_stays(table):
    gm, player, url = table.api(table.gm), table.api(table.player), of_campaign(table, "members/")
    assert player.delete(f"{url}{table.second.pk}/").status_code == 403
    assert gm.delete(f"{url}{table.second.pk}/").status_code == 204
    for _retry in range(2):
        assert player.post(of_campaign(table, "leave/"), headers={"Idempotency-Key": "k"}).status_code == 204
    assert player.get(url).status_code == 404
    assert refused(gm.post(of_campaign(table, "leave/")))[:2] == (400, "gm_stays")
    assert ok(gm.get(f"{url}?role=player"))["results"] == []


def test_a_player_takes_an_empty_gms_seat_and_refills_another(table):
    player = table.api(table.player)
    assert refused(player.post(of_campaign(table, "take-over/")))[:2] == (409, "has_gm")
    table.gm.user.delete()
    table.second.user.delete()
    assert ok(player.post(of_campaign(table, "take-over/")))["role"] == "gm"
    link = ok(player.post(of_campaign(table, f"members/{table.second.pk}/refill/")), 201)
    assert ok(player.get(of_character(table.archer)))["owner"] == link["seat"]
    seats = ok(player.get(of_campaign(table, "members/")))["results"]
    seats = {one["id"]: (one["has_account"], one["invited"]) for one in seats}
    assert (seats[link["seat"]], seats[str(table.gm.pk)]) == ((False, True), (False, False))


def test_a_token_for_one_campaign_reaches_nothing_outside_it(table):
    other = create_campaign(table.gm.user, name="Other", system="nsd20")
    token, api, user = invite(other, role=Role.PLAYER).token, APIClient(), table.gm.user
    user.confined_to = table.campaign.pk
    api.force_authenticate(user)
    assert [one["id"] for one in ok(api.get(CAMPAIGNS))["results"]] == [str(table.campaign.pk)]
    answers = [
        api.post(CAMPAIGNS, {"name": "X", "system": "valle"}),
        api.post(f"{CAMPAIGNS}import/", {}, format="multipart"),
        api.get(f"{CAMPAIGNS}deleted/"),
        api.get(f"/api/v1/invitations/{token}/"),
        api.post(f"/api/v1/invitations/{token}/accept/"),
        api.post(of_campaign(table, "bestiary/copy/"), {"campaign": other.campaign_id}),
        api.post(of_campaign(table, "armory/copy/"), {"campaign": other.campaign_id}),
    ]
    assert {refused(one)[:2] for one in answers} == {(403, "token_for_one_campaign")}
    delete_campaign(other)
    assert api.post(f"{CAMPAIGNS}{other.campaign_id}/restore/").status_code == 404


def test_no_list_of_campaigns_or_people_asks_more_as_it_grows(table):
    gm = table.api(table.gm)

    def campaign(n):
        return create_campaign(table.gm.user, name=f"C{n}", system="nsd20")

    assert_queries_do_not_grow(gm, CAMPAIGNS, campaign)
    assert_queries_do_not_grow(gm, f"{CAMPAIGNS}deleted/", lambda n: delete_campaign(campaign(n)))
    for route in ("members/", "invitations/"):
        assert_queries_do_not_grow(
            gm, of_campaign(table, route), lambda n: invite(table.gm, role=Role.PLAYER, name=f"P{n}")
        )
