"""Writers that take several locks, each caught in the order in which they could wait for each other."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from django.db import transaction

from accounts.models import User
from campaign.actions.campaigns import create_campaign
from campaign.actions.guards import lock_campaign
from campaign.actions.invitations import accept_invitation, invite
from campaign.actions.members import remove_member
from campaign.actions.seats import delete_account
from campaign.models import Role
from notify.actions import mark_read, tell
from notify.models import Notice
from notify.tasks import mail_notices
from tests.faults.processes import wait_until
from tests.faults.snares import someone_waits_for_a_lock
from tests.support.racing import race

pytestmark = [pytest.mark.postgres, pytest.mark.django_db(transaction=True)]


@contextmanager
def holding(campaign, *, against):
    """The block runs under the campaign's lock, once the other call has got as far as it can."""
    with ThreadPoolExecutor(1) as threads:
        with transaction.atomic():
            lock_campaign(campaign.pk)

            def let_it_run():
                nonlocal other
                other = threads.submit(race, against)
                wait_until(lambda: other.done() or someone_waits_for_a_lock())

            other = None
            yield let_it_run
        other.result()


@pytest.mark.parametrize("order", ["pk", "-pk"])
@pytest.mark.parametrize(
    "bulk_change", [mail_notices, lambda: mark_read(Notice.objects.all())], ids=["mail", "reading"]
)
def test_a_change_to_many_notices_never_deadlocks_with_an_action_that_settles_them(table, bulk_change, order):
    Notice.objects.all().delete()
    tell(table.campaign.entries.filter(by=table.gm).first(), [table.player, table.second], "/")
    first, second = Notice.objects.order_by(order)
    with holding(table.campaign, against=bulk_change) as let_it_run:
        Notice.objects.filter(pk=first.pk).update(until=None)
        let_it_run()
        Notice.objects.filter(pk=second.pk).update(until=None)
    assert [one.mail_at for one in Notice.objects.all()] == [None, None]


def test_deleting_an_account_locks_the_campaigns_that_it_has_left_in_the_common_order():
    host, guest = (User.objects.create_user(name) for name in ("host", "guest"))
    gms = [create_campaign(host, name=name, system="nsd20") for name in ("One", "Two")]
    first, second = sorted(gms, key=lambda gm: gm.campaign_id)
    left, _kept = (accept_invitation(guest, invite(gm, role=Role.PLAYER)) for gm in (first, second))
    remove_member(first, left.pk)
    with holding(first.campaign, against=lambda: delete_account(guest, {}, anonymous=True)) as let_it_run:
        let_it_run()
        lock_campaign(second.campaign_id)  # as the deletion of someone with a seat in both does next
    assert list(User.objects.all()) == [host]
