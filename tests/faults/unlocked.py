"""A pytest plugin that takes the campaign's lock out, for test_without_the_lock.py."""

import pytest
from django.db.models import QuerySet


@pytest.fixture(autouse=True)
def _without_the_campaigns_lock(monkeypatch):
    locking = QuerySet.select_for_update

    def unless_a_campaign(rows, *args, **options):
        return (
            rows.all() if rows.model._meta.label == "campaign.Campaign" else locking(rows, *args, **options)
        )

    monkeypatch.setattr(QuerySet, "select_for_update", unless_a_campaign)
