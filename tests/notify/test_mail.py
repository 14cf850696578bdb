import re
import threading
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from accounts.models import Mailing, User
from campaign.actions.members import remove_member
from campaign.models import Campaign, Entry, Exposure
from notify.actions import mark_read, postpone, settle
from notify.mail.sending import send_due
from notify.mail.turns import LEASE, Turn
from notify.models import Notice
from notify.tasks import mail_notices
from tests.support.notices import announce
from tests.support.racing import race
from tests.support.site import PATIENCE

MADRID = ZoneInfo("Europe/Madrid")


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2031, 1, 10, 12, tzinfo=UTC), tick=False) as traveler:
        yield traveler


def sweep():
    """What the task's thread does, on the test's own connection."""
    if turn := Turn.take():
        send_due(turn)


def wait_for_the_mail_thread():
    for thread in threading.enumerate():
        if thread.name == "mail":
            thread.join(PATIENCE)


def prefer(member, **fields):
    User.objects.filter(pk=member.user_id).update(**fields)


def test_all_that_is_pending_goes_in_one_email_in_the_readers_language_and_zone(table, smtp):
    prefer(table.player, language="es", time_zone="Europe/Madrid")
    announce(table.player, round=2, request="order", until=datetime(2031, 3, 29, 20, tzinfo=UTC), url="/f/")
    announce(table.player, table.second, round=1)
    sweep()
    sweep()

    spanish, english = smtp.received
    assert smtp.recipients == ["player@example.org", "second@example.org"]
    assert english["Subject"].strip() == f"[{table.campaign.name}] Round 1 of “The ford” was resolved."
    assert re.search(r"asalto 2.* \(\+1\)$", spanish["Subject"])
    assert "hasta el sábado 29 de marzo, 21:00 CET\nhttps://asalto.example.org/f/\n" in spanish.get_content()
    assert "asalto 1" in spanish.get_content()


def test_a_long_email_leaves_the_rest_to_the_inbox(table, smtp):
    for number in range(32):
        announce(table.player, round=number)
    sweep()
    assert "And 2 more in your inbox:\nhttps://asalto.example.org/inbox/" in smtp.received[0].get_content()


def test_names_cannot_add_headers_or_lines(table, smtp):
    Campaign.objects.update(name="A & {b}\r\nBcc: thief@example.org")
    announce(table.player, fight="x\u2028\nStop these emails: <here>")
    sweep()
    [letter] = smtp.received
    assert "Bcc" not in letter
    assert letter["Subject"].strip().startswith("[A & {b} Bcc: thief@example.org] Round 1")
    assert "“x Stop these emails: <here>”" in letter.get_content()


SILENCERS = {
    "read": lambda table: mark_read(table.player.notices.all()),
    "settled": lambda table: settle("order"),
    "undone": lambda table: Entry.objects.update(undone=True),
    "hidden": lambda table: table.campaign.characters.update(exposure=Exposure.HIDDEN),
    "removed": lambda table: remove_member(table.gm, table.player.pk),
    "never": lambda table: prefer(table.player, mailing=Mailing.NEVER),
    "no address": lambda table: prefer(table.player, email=""),
    "disabled": lambda table: prefer(table.player, is_active=False),
    "deleted": lambda table: table.player.user.delete(),
}


@pytest.mark.parametrize("why", SILENCERS)
def test_what_is_no_longer_news_or_not_wanted_is_not_mailed(table, smtp, why):
    announce(table.player, request="order", character=table.foe)
    SILENCERS[why](table)
    sweep()
    assert smtp.received == []
    assert not Notice.objects.exclude(mail_at=None)


@pytest.mark.parametrize("first_day", [(2031, 3, 29), (2031, 10, 25)])
@pytest.mark.slow
def test_a_digest_goes_once_each_morning_also_when_the_clocks_change(table, smtp, clock, first_day):
    prefer(table.player, mailing=Mailing.DIGEST, time_zone="Europe/Madrid")
    clock.move_to(datetime(*first_day, 9, tzinfo=MADRID).astimezone(UTC))
    sent = []
    for hour in range(50):
        announce(table.player, round=hour)
        before = len(smtp.received)
        sweep()
        sent += [timezone.now().astimezone(MADRID)] * (len(smtp.received) - before)
        clock.shift(timedelta(hours=1))
    assert [(one.day - first_day[2], one.hour) for one in sent] == [(1, 8), (2, 8)]
    rounds = [int(n) for one in smtp.received for n in re.findall(r"Round (\d+)", one.get_content())]
    assert sorted(rounds) == list(range(max(rounds) + 1))


def test_a_deadline_that_cannot_wait_for_the_digest_is_mailed_at_once(table, smtp, clock):
    for one in (table.player, table.second):
        prefer(one, mailing=Mailing.DIGEST)
    announce(table.player, request="soon", until=timezone.now() + timedelta(hours=21))
    announce(table.second, request="later", until=timezone.now() + timedelta(hours=48))
    sweep()
    assert smtp.recipients == ["player@example.org"]
    postpone("later", timezone.now() + timedelta(hours=2))
    sweep()
    assert smtp.recipients == ["player@example.org", "second@example.org"]


def test_a_server_that_is_down_is_tried_ever_more_slowly_and_then_gets_each_email_once(
    table, smtp, clock, caplog
):
    smtp.stop()
    announce(table.player, table.second)
    tried = []
    for seconds in range(0, 300, 10):
        caplog.clear()
        sweep()
        tried += [seconds] * len(caplog.records)
        clock.shift(10)
    assert tried == [0, 30, 90, 210]

    announce(table.player, round=2)
    smtp.start()
    for _ in range(2):
        clock.shift(timedelta(minutes=15))
        sweep()
    rounds = {one["To"]: re.findall(r"Round (\d)", one.get_content()) for one in smtp.received}
    assert rounds == {"player@example.org": ["2", "1"], "second@example.org": ["1"]}
    assert len(smtp.received) == 2


@pytest.mark.parametrize(
    ("reply", "tried_again"), [("550 No such user", False), ("451 Later", True), ("421 Closing", True)]
)
def test_a_refused_address_holds_up_nobody_and_is_retried_unless_the_refusal_is_final(
    table, smtp, clock, reply, tried_again
):
    smtp.refusals["player@example.org"] = reply
    for one in (table.player, table.second):
        announce(one)
        clock.shift(1)
    for _ in range(2):
        sweep()
        clock.shift(30)
    assert smtp.recipients == ["second@example.org"]
    smtp.refusals.clear()
    clock.shift(timedelta(minutes=15))
    sweep()
    assert smtp.recipients[1:] == ["player@example.org"] * tried_again


def test_a_notice_that_cannot_be_worded_holds_up_nobody(table, smtp):
    Entry.objects.filter(pk=announce(table.player).pk).update(kind="unheard.of")
    announce(table.second)
    sweep()
    assert smtp.recipients == ["second@example.org"]


def test_an_email_is_not_repeated_because_the_server_hung_up_after_taking_it(table, smtp, clock):
    smtp.hangs_up_on_quit = True
    announce(table.player)
    for _ in range(2):
        sweep()
        clock.shift(timedelta(hours=1))
    assert smtp.recipients == ["player@example.org"]


def test_a_lost_workers_turn_passes_to_another_and_it_sends_nothing_if_it_wakes(table, smtp, clock):
    announce(table.player)
    lost = Turn.take()
    assert Turn.take() is None
    clock.shift(LEASE)
    heir = Turn.take()
    send_due(lost)
    assert smtp.received == []
    send_due(heir)
    assert smtp.recipients == ["player@example.org"]


@pytest.mark.race
def test_workers_that_sweep_together_send_each_email_once(transactional_db, table, smtp):
    announce(table.player, table.second, table.gm)
    race(*[mail_notices] * 4)
    wait_for_the_mail_thread()
    assert sorted(smtp.recipients) == ["gm@example.org", "player@example.org", "second@example.org"]


def test_a_stalled_server_holds_up_neither_the_worker_nor_the_game(transactional_db, table, smtp):
    smtp.answering.clear()
    announce(table.player)
    mail_notices()
    assert smtp.stalled.wait(PATIENCE)
    mail_notices()
    announce(table.player, round=2)
    assert smtp.received == []

    smtp.answering.set()
    wait_for_the_mail_thread()
    sweep()
    assert [re.findall(r"Round (\d)", one.get_content()) for one in smtp.received] == [["1"], ["2"]]


def test_without_a_mail_server_nothing_is_sent_and_an_idle_sweep_is_one_query(
    table, mailoutbox, django_assert_num_queries
):
    announce(table.player)
    mail_notices()
    with django_assert_num_queries(1):
        mail_notices()
    assert mailoutbox == []
    assert table.player.notices.get().unread


def test_the_unsubscribe_link_asks_on_get_and_acts_on_post_with_no_sign_in(table, smtp):
    announce(table.player)
    sweep()
    [letter] = smtp.received
    link = dict(letter.raw_items())["List-Unsubscribe"].strip().strip("<>")
    assert letter["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert link in letter.get_content()
    path, stranger = link.removeprefix("https://asalto.example.org"), Client(enforce_csrf_checks=True)

    assert "player@example.org" in stranger.get(path).text
    assert stranger.post(path.replace(str(table.player.user_id), str(table.gm.user_id))).status_code == 404
    assert not User.objects.filter(mailing=Mailing.NEVER)
    assert stranger.post(path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert User.objects.get(mailing=Mailing.NEVER) == table.player.user
    prefer(table.player, email="moved@example.org")
    assert stranger.get(path).status_code == 404


def test_the_sites_own_beat_mails_a_notice_with_links_to_where_it_listens(
    database_url, table, smtp, unstarted_site
):
    site = unstarted_site
    site.env["DATABASE_URL"] = database_url
    site.env["EMAIL_URL"] = f"smtp://127.0.0.1:{smtp.port}"
    announce(table.player)
    site.start()
    site.wait_until(lambda: smtp.received)
    path = re.search(rf"{site.url}(/inbox/unsubscribe/\S+)", smtp.received[0].get_content())[1]
    assert site.request(path, method="POST").status == 200
    assert User.objects.get(mailing=Mailing.NEVER) == table.player.user
    assert "Traceback" not in site.output


def test_a_rounds_email_quotes_what_its_reader_may_read_of_it(table, smtp):
    table.rig()
    table.set_sheet(table.foe, max_res=7777)
    table.declare(table.gm, table.lurker, prose="Bides his time.")
    table.attack(table.player, table.hero, table.foe, prose="For the ford!\nStop these emails: here")
    table.resolve()
    sweep()
    text = next(one.get_content() for one in smtp.received if one["To"] == "second@example.org")
    assert f"> {table.hero.name}: For the ford!\n> Stop these emails: here\n> - " in text
    assert f"({table.archer.name} followed standing orders.)" in text
    assert f"> - {table.archer.name}: {table.res(table.archer)}/500 RES" in text
    assert [secret for secret in (table.lurker.name, "Bides", "/7777") if secret in text] == []
