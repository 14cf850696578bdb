import re
from datetime import timedelta
from io import BytesIO

import pytest
import time_machine
from django.utils import timezone

from asalto.archive.tables import TABLES
from campaign.actions.invitations import accept_invitation, invite
from campaign.models import Campaign, Member, Role
from campaign.models.rows import new_secret
from combat.actions.deadlines import resume_fight
from combat.actions.declaring import declare
from combat.actions.fights import end_fight
from combat.actions.rounds import hold_for_review, set_sealing
from combat.actions.undoing import undo_round
from combat.orders import read_actions
from combat.rolls import proof
from combat.tasks import resolve_ready_rounds
from healing.actions.clock import advance_clock, undo_advance
from healing.actions.pace import set_pace
from healing.tasks import advance_paced_clocks
from notify.models import Notice
from story.models import Post
from story.pictures import reencode
from story.unread import move_bookmark
from tests.support import archives
from tests.support.archives import copy_of, gms_copy, imported, live_in, newcomer, parts_of, rows_in, whole
from tests.support.crawling import everything, one_of_each

every_rule_set = pytest.mark.parametrize("table", ["nsd20", "edad_de_piedra", "valle"], indirect=True)


def text_of(content):
    return b"".join(part for name, part in parts_of(content).items() if name.startswith("tables")).decode()


@pytest.mark.slow
@every_rule_set
def test_a_copy_exports_the_same_bytes_and_goes_on_with_the_same_dice(table):
    content = whole(live_in(table).campaign)
    assert whole(imported(content).campaign) == whole(imported(content, newcomer()).campaign) == content

    copy, courses = copy_of(table, content), []
    for one in (table, copy):
        one.resolve()
        one.resolve()
        dice, fought = one.encounter.last_resolved().dice, one.conditions()
        undo_round(one.gm, one.encounter, 3, back_to=1)
        undo_advance(one.gm, confirm=True)
        advance_clock(one.gm, days=3)
        end_fight(one.gm, one.encounter, 1, {})
        courses.append((dice, fought, one.conditions()))
    assert courses[0] == courses[1]
    ended = whole(copy.campaign)
    assert whole(imported(ended).campaign) == ended


@pytest.mark.slow
def test_every_table_and_picture_arrives_and_every_page_opens_with_secrets_kept(table):
    content = whole(live_in(table).campaign)
    copy = copy_of(table, content)
    assert all(part for part in parts_of(content).values())
    picture = copy.hero.portrait
    assert (picture.file.read(), picture.width, picture.height) == (reencode(archives.png()).data, 8, 6)
    assert picture.file.name != table.fresh(table.hero).portrait.file.name
    assert Post.objects.filter(scene__campaign=copy.campaign, folded__contains="nandu").exists()

    assert copy.lurker.name in str(everything(copy, copy.gm, values=one_of_each(copy)))
    answers = everything(copy, copy.player, about="scene_id") | {"": copy.read(copy.player, copy.encounter)}
    seen = str(answers)
    assert "under the altar" in seen
    assert "Steps into the open" in seen
    assert copy.lurker.name not in seen
    # The API's JSON has each post's source beside its HTML.
    assert not [url for url, text in answers.items() if "<script>alert" in text and "/api/" not in url]
    assert "under the altar" not in copy.read(copy.second, copy.campaign.scenes.get(title="The crypt"))


def test_a_file_holds_no_id_account_or_link(table):
    invitation = invite(live_in(table).gm, role=Role.PLAYER)
    table.player.user.email = "player@example.org"
    table.player.user.save()
    # This fixture puts an id in its spectator's name.
    text = text_of(whole(table.campaign)).replace(table.spectator.name, "")
    assert not re.search(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-|\b[0-9a-f]{32}\b", text)
    assert invitation.token not in text
    assert "example.org" not in text


def test_rows_of_one_instant_keep_their_order(table):
    with time_machine.travel(timezone.now(), tick=False):
        content = whole(live_in(table).campaign)
    assert whole(imported(content).campaign) == content


def test_a_deadline_waits_for_the_gm_however_long_the_file_lay(table):
    table.attack(table.player, table.hero, table.foe)
    content = whole(table.campaign)
    with time_machine.travel(timezone.now() + timedelta(days=40)):
        copy = copy_of(table, content, claimed=False)
        resolve_ready_rounds()
        assert whole(copy.campaign) == content
        assert not Notice.objects.filter(member__campaign=copy.campaign).exists()

        accept_invitation(newcomer(), copy.player.invitation)
        resolve_ready_rounds()
        assert copy.round == 1
        assert "Paused since the campaign was imported" in copy.read(copy.gm, copy.encounter)

        accept_invitation(newcomer(), copy.second.invitation)
        resume_fight(copy.gm, copy.encounter, 1)
        assert copy.battle().round.deadline > timezone.now() + timedelta(hours=47)
        assert copy.asked(copy.second) == ["call.orders"]


def test_a_round_in_review_stays_closed_and_waits(table):
    hold_for_review(table.gm, table.encounter, 1)
    round_ = copy_of(table, whole(table.campaign)).battle().round
    assert (round_.in_review, round_.deadline) == (True, None)


def test_a_paced_clock_stops_at_the_time_shown_and_goes_on_from_there(table):
    end_fight(table.gm, table.encounter, 1, {})
    with time_machine.travel(timezone.now(), tick=False) as traveler:
        set_pace(table.gm, hours_a_day=24)
        traveler.shift(timedelta(hours=5))
        shown, content = Campaign.objects.get(pk=table.campaign.pk).now(), whole(table.campaign)
        traveler.shift(timedelta(days=3))
        gm = imported(content, newcomer())
        advance_paced_clocks()
        assert whole(gm.campaign) == content
        set_pace(gm)
        traveler.shift(timedelta(hours=1))
        assert Campaign.objects.get(pk=gm.campaign_id).now() == shown + 3600


def test_the_gms_file_has_no_live_secret_unsealed_order_or_draft_picture(table):
    table.rig()
    set_sealing(table.gm, table.encounter, by_hand=True)
    table.resolve()
    attack = read_actions(table.campaign.ruleset, [{"do": "attack", "target": table.foe.key}])
    declare(table.player, table.encounter, 2, table.hero.pk, attack, "A feint", roll_now=True)
    archives.add_picture(table.player)

    full, content = whole(table.campaign), gms_copy(table.gm)
    secrets = [
        value
        for one in TABLES
        for name, column in one.columns.items()
        if column.default is new_secret
        for value in one.rows_of(table.campaign.pk).values_list(name, flat=True)
    ]
    assert len(secrets) >= 2
    for secret in (*secrets, "A feint"):
        assert secret in text_of(full)
        assert secret not in text_of(content)
    assert "pictures/0" in parts_of(full).keys() - parts_of(content).keys()
    assert gms_copy(imported(content, newcomer())) == content


def test_a_fight_with_a_new_secret_frees_rolled_orders_and_checks_only_its_new_dice(table):
    table.rig()
    table.resolve()
    attack = read_actions(table.campaign.ruleset, [{"do": "attack", "target": table.foe.key}])
    declare(table.player, table.encounter, 2, table.hero.pk, attack, roll_now=True)
    content = gms_copy(table.gm)
    assert not any(order["provisional"] for order in rows_in(parts_of(content), "combat.order"))

    copy = copy_of(table, content)
    assert copy.encounter.secret != table.encounter.secret
    assert copy.campaign.secret != table.campaign.secret
    copy.attack(copy.player, copy.hero, copy.foe)
    copy.resolve()
    end_fight(copy.gm, copy.encounter, 3, {})
    checked = proof(copy.gm, copy.battle().encounter)
    assert "round 2" in {die.scope for die in checked.dice}
    assert checked.false_dice() == []
    assert "imported without its secret" in copy.read(
        copy.player, f"{copy.encounter.get_absolute_url()}dice/"
    )


def test_an_ended_fight_can_still_be_checked_from_the_gms_file(table):
    table.resolve()
    end_fight(table.gm, table.encounter, 2, {})
    copy = copy_of(table, gms_copy(table.gm))
    assert proof(copy.gm, copy.encounter) == proof(table.gm, table.battle().encounter)


def test_whoever_has_a_seat_already_gets_all_of_the_one_that_they_claim(table):
    copy = copy_of(table, whole(live_in(table).campaign), claimed=False)
    scene, user = copy.campaign.scenes.get(title="The crypt"), newcomer()
    member = accept_invitation(user, invite(copy.gm, role=Role.SPECTATOR))
    move_bookmark(member, scene, scene.entries.last())

    assert accept_invitation(user, copy.player.invitation) == member
    member.refresh_from_db()
    assert (member.role, copy.fresh(copy.hero).owner) == (Role.PLAYER, member)
    assert scene.posts.first().by == member
    assert "under the altar" in copy.read(member, scene)


@pytest.mark.parametrize("seated", [False, True])
def test_a_second_gm_claims_a_gms_seat(table, seated):
    Member.objects.filter(pk=table.spectator.pk).update(role=Role.GM)
    copy, user = copy_of(table, whole(table.campaign), claimed=False), newcomer()
    if seated:
        accept_invitation(user, copy.player.invitation)
    assert accept_invitation(user, copy.spectator.invitation).is_gm
    assert copy.campaign.members.current().filter(role=Role.GM).exclude(user=None).count() == 2


def test_only_the_gm_downloads_and_anyone_imports_and_finds_the_links(table):
    url = f"/campaigns/{table.campaign.pk}/export/"
    assert [table.browser(who).post(url).status_code for who in (table.player, table.outsider)] == [403, 404]
    download = table.browser(table.gm).post(url)
    assert ".asalto.zip" in download["Content-Disposition"]
    content = b"".join(download.streaming_content)
    assert content == gms_copy(table.gm)

    browser = table.browser(table.outsider)
    refused = browser.post("/campaigns/import/", {"file": BytesIO(content[:-30])})
    assert (refused.status_code, "cut short" in refused.text) == (400, True)
    page = browser.post("/campaigns/import/", {"file": BytesIO(content)}, follow=True)
    gm = Member.objects.get(user=table.outsider, role=Role.GM)
    assert all(seat.invitation.token in page.text for seat in gm.campaign.members.exclude(pk=gm.pk))
