"""Schemathesis's requests, pointed at rows that exist and at no host but the test's own."""

import re
from datetime import date, timedelta
from itertools import product

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable

from tests.support.crawling import arguments

UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)


def draw(operation, mode, count, number):
    cases = []

    @seed(number)
    @settings(
        max_examples=count,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy(mode))
    def collect(case):
        cases.append(case)

    try:
        collect()
    except Unsatisfiable:
        assert mode.is_negative, f"No request fits the schema of {operation.label}"
    return cases


def confined(value, receiver):
    """The server calls a webhook's `url`, so no generated one is ever sent."""
    if isinstance(value, dict):
        return {name: receiver if name == "url" else confined(one, receiver) for name, one in value.items()}
    return [confined(one, receiver) for one in value] if isinstance(value, list) else value


def tamed(value):
    """With the modest numbers and near dates that the rules accept, and that chance seldom gives."""
    if isinstance(value, dict):
        return {name: tamed(one) for name, one in value.items()}
    if isinstance(value, list):
        return [tamed(one) for one in value]
    if isinstance(value, str):
        return re.sub(r"^\d{4}-\d\d-\d\d(?=T|$)", str(date.today() + timedelta(days=3)), value)
    return 1 if type(value) in (int, float) else value


class Rows:
    """The ids of a table's rows, for the blanks of a route and the fields of a body."""

    def __init__(self, table):
        self.blanks = {name: [str(one) for one in some] for name, some in arguments(table).items()}
        for name, row in (("encounter_id", table.encounter), ("scene_id", table.encounter.scene)):
            self.blanks[name].sort(key=str(row.pk).__ne__)
        self.round = table.round
        self.named = {name.removesuffix("_id"): some[0] for name, some in self.blanks.items() if some}
        self.named |= {"target": str(table.foe.pk), "borrower": str(table.second.pk)}

    def fillings(self, path):
        names = re.findall(r"\{(\w+)\}", path)
        return [dict(zip(names, one, strict=True)) for one in product(*(self.blanks[name] for name in names))]

    def put_in(self, value, name=""):
        if isinstance(value, dict):
            return {key: self.put_in(one, key) for key, one in value.items()}
        if isinstance(value, list):
            return [self.put_in(one, name.removesuffix("s")) for one in value]
        if isinstance(value, str) and UUID.fullmatch(value):
            return self.named.get(name, self.named["character"])
        return self.round if name == "round" and type(value) is int else value
