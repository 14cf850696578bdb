from datetime import date, timedelta
from io import BytesIO

import pytest
from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry

from accounts.models import User
from accounts.refusals import Forbidden
from asalto.admin.links import address
from asalto.archive.container import USUAL
from asalto.archive.importing import import_campaign
from campaign import live
from campaign.actions.characters import hand_over
from campaign.actions.deleting import delete_character
from campaign.actions.seats import seat_user
from campaign.chronicle.reading import entries_for, passages
from campaign.models import ArmorPiece, Campaign, Character, Item, Member, Role, Weapon
from rulesets.registry import installed
from tests.support.archives import whole
from tests.support.forms import form_in, submit

OPERATOR = "The site's operator"


def last_told(member):
    member = Member.objects.get(pk=member.pk)
    return passages(member, entries_for(member)[:1])[0].sentence


def send(browser, url, **changes):
    return submit(browser.get(url), "_save", changes)


def delete(browser, row, **changes):
    return submit(browser.get(address(row, "delete")), "post", changes)


def add(browser, model, parent, **changes):
    return send(browser, f"{address(model, 'add')}?{parent._meta.model_name}={parent.pk}", **changes)


@pytest.mark.parametrize("table", sorted(installed()), indirect=True)
def test_a_form_saved_as_it_came_changes_nothing(table, keeper):
    gear = [*Weapon.objects.all()[:1], *ArmorPiece.objects.all()[:1]]
    urls = [address(one) for one in (table.campaign, table.player, table.hero, table.lurker, *gear)]
    entries = table.campaign.entries.count()
    for url in (*urls, address(table.patient, "condition")):
        assert send(keeper, url).status_code == 302, url
    assert table.campaign.entries.count() == entries


def test_an_edit_is_revised_announced_and_told_as_the_operators(
    table, keeper, django_capture_on_commit_callbacks
):
    heard, seats = [], Member.objects.count()
    seat = live.Seat(str(table.campaign.pk), str(table.player.pk), False)
    listener = live.Listener(lambda: heard.append(True), lambda: None)
    with live.listening([seat], listener), django_capture_on_commit_callbacks(execute=True):
        assert send(keeper, address(table.hero), name="Nuño", **{"sheet-max_res": 3}).status_code == 302

    assert heard
    assert table.res(table.hero) == 3
    assert last_told(table.player) == f"{OPERATOR} edited the sheet of Nuño."
    assert Member.objects.count() == seats
    assert LogEntry.objects.get().user.username == "keeper"
    copy = import_campaign(BytesIO(whole(table.campaign)), table.outsider, USUAL)
    assert any(OPERATOR in one.sentence for one in passages(copy, entries_for(copy)))


def test_a_stale_edit_is_kept_and_then_overwrites_but_not_what_it_left_alone(table, keeper):
    page = keeper.get(address(table.hero))
    table.set_sheet(table.hero, attack=17)
    hand_over(table.gm, table.hero, table.second.pk)
    refused = submit(page, "_save", {"name": "Nuño"})

    assert "changed while you were editing" in refused.text
    assert table.fresh(table.hero).name == table.hero.name
    assert submit(refused, "_save").status_code == 302
    assert (table.fresh(table.hero).name, table.fresh(table.hero).owner) == ("Nuño", table.second)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"retired": "on"}, "is in a fight"),
        ({"sheet-max_res": "x"}, "whole number"),
        ({"version": ""}, "Nothing was saved"),
    ],
)
def test_a_refusal_saves_no_part_of_the_form(table, keeper, change, why):
    refused = send(keeper, address(table.hero), name="Nuño", **change)

    assert why in refused.text
    assert form_in(refused, "_save")[1]["name"] == ["Nuño"]
    assert table.fresh(table.hero).name == table.hero.name
    assert not LogEntry.objects.exists()


def test_an_edit_of_what_was_just_deleted_comes_back(table, keeper):
    page = keeper.get(address(table.patient))
    delete_character(table.gm, table.patient)
    refused = submit(page, "_save", {"name": "Nuño"})

    assert "Nothing was changed" in refused.text
    assert form_in(refused, "_save")[1]["name"] == ["Nuño"]


def test_a_character_is_made_equipped_and_hurt(table, keeper):
    assert "vForeignKeyRawIdAdminField" in keeper.get(address(Character, "add"), {"campaign": "x"}).text
    add(keeper, Character, table.campaign, name="Troll", npc="on", **{"sheet-max_res": 30})
    troll = Character.objects.get(name="Troll", npc=True, owner=None)
    add(keeper, Weapon, troll, **{"gear-name": "Club", "gear-damage": "1d6"})
    add(keeper, Item, troll, name="Bone")
    send(keeper, address(troll.items.get()), quantity=4)
    send(keeper, address(troll.weapons.get()), **{"gear-name": "Tree"})
    send(keeper, address(troll, "condition"), **{"condition-res": 20})

    assert (table.res(troll), troll.items.get().quantity, str(troll.weapons.get())) == (20, 4, "Tree")
    delete(keeper, troll.weapons.get())
    assert last_told(table.gm) == f"{OPERATOR} removed “Tree” from the gear of Troll."
    assert "Troll" not in last_told(table.player)


def test_deleting_many_goes_through_the_action_for_each(table, keeper):
    picked = {"action": "delete_selected", "_selected_action": [table.hero.pk, table.patient.pk], "index": 0}
    asked = keeper.post(address(Character, "changelist"), picked)
    assert table.fresh(table.patient).deleted is None
    done = keeper.get(submit(asked, "post").url)

    assert f"{table.hero} is in a fight" in done.text
    assert table.fresh(table.hero).deleted is None
    assert table.fresh(table.patient).deleted
    assert "Deleted by The site&#x27;s operator" in table.read(
        table.gm, f"{table.campaign.get_absolute_url()}bin/"
    )
    assert address(table.patient, "restore") in keeper.get(address(table.patient)).text
    keeper.post(address(table.patient, "restore"))
    assert table.fresh(table.patient).deleted is None


def test_a_campaign_is_founded_edited_binned_and_restored(table, keeper):
    send(keeper, address(Campaign, "add"), name="Dunes", system="valle", user=table.outsider.username)
    gm = Member.objects.get(user=table.outsider, role=Role.GM)
    assert last_told(gm) == f"{OPERATOR} opened the campaign."
    send(keeper, address(gm.campaign), name="Sands")
    delete(keeper, gm.campaign)
    assert Campaign.objects.get(name="Sands").deleted
    keeper.post(address(gm.campaign, "restore"))
    assert Campaign.objects.get(name="Sands").deleted is None
    assert last_told(gm) == f"{OPERATOR} restored the campaign."


def test_the_last_gm_stays(table, keeper):
    for refused in (send(keeper, address(table.gm), role="player"), delete(keeper, table.gm)):
        assert "cannot be left without its GM" in refused.text
    assert Member.objects.current().get(pk=table.gm.pk).is_gm


def test_members_are_managed_in_a_campaign_with_no_gm(table, keeper):
    table.gm.user.delete()
    send(keeper, address(table.player), role="gm", back_on=date.today() + timedelta(days=9))
    delete(keeper, table.second)
    assert table.fresh(table.archer).owner is None
    keeper.post(address(table.second, "restore"))
    add(keeper, Member, table.campaign, user=table.outsider.username, role="spectator")

    seats = {one.user: one for one in table.campaign.members.current()}
    assert seats[table.player.user].is_gm
    assert seats[table.player.user].away
    assert seats[table.second.user] == table.second
    assert seats[table.outsider].role == Role.SPECTATOR
    assert "already has a seat" in add(keeper, Member, table.campaign, user=table.outsider.username).text
    with pytest.raises(Forbidden):
        seat_user(table.player, User.objects.get(username="keeper"), Role.PLAYER)


def test_a_campaign_outlives_its_gms_account(table, keeper):
    user = table.gm.user
    bulk = {"action": "delete_selected", "_selected_action": user.pk, "post": "yes"}
    assert "Choose who will be the GM" in keeper.post(address(User, "changelist"), bulk, follow=True).text
    assert delete(keeper, user, **{f"heir_{table.campaign.pk}": table.player.pk}).status_code == 302

    assert not User.objects.filter(pk=user.pk).exists()
    heir = table.campaign.members.get(role=Role.GM)
    assert passages(heir, entries_for(heir)[:2])[1].sentence == f"{OPERATOR} made {table.player} a GM."
    assert "from your account page" in delete(keeper, User.objects.get(username="keeper")).text


def test_a_user_is_added_and_an_email_names_one_account(table, keeper):
    send(keeper, address(User, "add"), username="sol", password1="seven crows", password2="seven crows")
    sol = User.objects.get(username="sol")
    assert sol.check_password("seven crows")
    for email in ("old@example.org", "Sol@example.org"):
        send(keeper, address(sol), email=email)

    assert EmailAddress.objects.get(user=sol).email == "sol@example.org"
    refused = send(keeper, address(table.outsider), username="SOL", email="sol@example.org")
    assert set(refused.context["adminform"].form.errors) == {"username", "email"}
