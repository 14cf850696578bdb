"""What must work in a campaign, whatever was imported into it."""

from contextlib import contextmanager, suppress

from django.apps import apps
from django.core.cache import cache
from django.db import transaction
from django.test import Client

from accounts.limiting.rates import forget_local_counts
from accounts.refusals import Refusal
from tests.support.crawling import addresses, routes


@contextmanager
def undone():
    cache.clear()
    forget_local_counts()
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def row_counts():
    return [model._base_manager.count() for model in apps.get_models()]


def unless_refused(action, *args, **options):
    with suppress(Refusal):
        action(*args, **options)


def open_pages(user, chance, most, **blanks):
    """A sample of the pages that these ids fill in."""
    browser = Client()
    browser.force_login(user)
    urls = []
    for route in routes():
        with suppress(KeyError):  # it has another blank
            if "<" in route and not route.startswith("/api/") and (some := list(addresses(route, blanks))):
                urls.append(chance.choice(some))
    for url in chance.sample(urls, min(most, len(urls))):
        assert browser.get(url).status_code < 500, url
    return browser
