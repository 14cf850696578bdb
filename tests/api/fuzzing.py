"""Schemathesis's requests, pointed at rows that exist and at no host but the test's own."""

import re
from datetime import date, timedelta
from itertools import product

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable

from campaign.actions.armory import stock
from campaign.actions.invitations import invite
from campaign.catalog import catalog
from campaign.models import ArmorPiece, Role, Weapon
from simulator.actions import cancel_simulation, request_simulation
from tests.support.archives import live_in
from tests.support.crawling import arguments
from webhooks.actions.keeping import add_webhook, send_test

UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
KINDS = ("weapons", "armor", "items")


def furnish(table, receiver):
    """A row for every blank of a route."""
    gm = live_in(table).gm
    stock(gm, ArmorPiece, next(iter(catalog(table.campaign.ruleset, ArmorPiece).values())))
    send_test(gm, add_webhook(gm, url=receiver, language="en").pk)
    # Canceled, or it would start again each time that it is put back.
    cancel_simulation(gm, request_simulation(gm, table.campaign.plans.get()))
    return invite(gm, role=Role.PLAYER)


def narrowed(document, system):
    """With only this rule set's documents in requests, and with no status that the schema does not name."""
    for name, shape in document["components"]["schemas"].items():
        if name.endswith("Request") and "x-rule-sets" in shape:
            shape["anyOf"] = [shape["anyOf"][shape["x-rule-sets"].index(system)]]
    for methods in document["paths"].values():
        for operation in methods.values():
            del operation["responses"]["default"]
    return document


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

    def __init__(self, table, invitation):
        hero, self.ruleset = table.hero, table.campaign.ruleset
        blanks = arguments(table) | {
            "character_id": [hero.pk, table.patient.pk, table.foe.pk, table.lurker.pk],
            "invitation_id": [invitation.pk],
            "token": [invitation.token],
        }
        self.blanks = {name: [str(one) for one in some] for name, some in blanks.items()}
        self.gear = {kind: getattr(hero, kind).values_list("pk", flat=True) for kind in KINDS}
        for name, row in (("encounter_id", table.encounter), ("scene_id", table.encounter.scene)):
            self.blanks[name].sort(key=str(row.pk).__ne__)
        self.round = table.round
        self.named = {name.removesuffix("_id"): some[0] for name, some in self.blanks.items() if some}
        self.named |= {"target": str(table.foe.pk), "borrower": str(table.second.pk)}
        self.named |= {"owner": str(table.second.pk), "receiver": str(table.archer.pk)}

    def fillings(self, path):
        names, blanks = re.findall(r"\{(\w+)\}", path), dict(self.blanks)
        if kind := next((one for one in KINDS if f"/{one}/" in path), None):
            blanks["row_id"] = [*map(str, self.gear[kind]), *blanks[f"{kind}/row_id"]]
        return [dict(zip(names, one, strict=True)) for one in product(*(blanks[name] for name in names))]

    def put_in(self, value, path, name=""):
        if isinstance(value, dict):
            return {key: self.put_in(one, path, key) for key, one in value.items()}
        if isinstance(value, list):
            return [self.put_in(one, path, name.removesuffix("s")) for one in value]
        if isinstance(value, str) and UUID.fullmatch(value):
            return self.named.get(name, self.named["character"])
        if isinstance(value, str) and name in ("ref", "like"):
            if "/bestiary/" in path:
                return self.ruleset.bestiary[0].id
            return next(iter(catalog(self.ruleset, ArmorPiece if "/armor/" in path else Weapon)))
        return self.round if name == "round" and type(value) is int else value
