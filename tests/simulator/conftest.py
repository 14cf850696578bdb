import pytest


@pytest.fixture
def plan(table):
    places = [place.stored() for place in table.battle().fight.places]
    return table.campaign.plans.create(name="At the ford", places=places)


@pytest.fixture(autouse=True)
def _no_giving_way(monkeypatch):
    """A child that yields to the other tests would take many times as long."""
    monkeypatch.setattr("simulator.running.NICENESS", 0)
