"""Reads every page, route, stream, email and download as those who must not know."""

import re
from contextlib import ExitStack, contextmanager

import pytest
from django.urls import reverse

from campaign import live
from campaign.models import Exposure
from combat.actions.fights import end_fight
from combat.actions.staging import adjust, station
from combat.tasks import resolve_ready_rounds
from notify.mail.sending import send_due
from notify.mail.turns import Turn
from rulesets.core.state import Place
from tests.asalto.planting import PREFIX, plant
from tests.support.crawling import arguments, everything, one_of_each, text_of

ASKING_FOR_MORE = f"?q={PREFIX}&secrets=true&arithmetic=true"


def found(patterns, texts):
    """Each pattern that stands somewhere, and the first such place."""
    whole = "\n".join(texts.values())
    present = [one for one in patterns if re.search(one, whole)]
    return {one: next(url for url, text in texts.items() if re.search(one, text)) for one in present}


def all_that_reaches(table, who, mailbox):
    user = getattr(who, "user", who)
    letters = [one for one in mailbox if user.email and user.email in one["To"]]
    export = table.browser(who).post(reverse("export_campaign", args=[table.campaign.pk]))
    sheets = table.browser(who).post(
        reverse("export_characters", args=[table.campaign.pk]), {"format": "xlsx"}
    )
    assert sheets.status_code == (200 if who != table.outsider else 404)
    values = one_of_each(table) if who == table.outsider else arguments(table)  # one guard stops them all
    values["character_id"].append(table.archer.pk)
    return everything(table, who, ASKING_FOR_MORE, values) | {
        "email": "\n".join(f"{one['Subject']}\n{one.get_body(('plain',)).get_content()}" for one in letters),
        "export": text_of(export),
        "spreadsheet": text_of(sheets),
    }


@pytest.mark.slow
@pytest.mark.parametrize("name", ["gm", "player", "spectator", "outsider"])
def test_each_finds_their_own_secrets_and_no_other(table, smtp, name):
    who = getattr(table, name)
    user = getattr(who, "user", who)
    user.email = f"{name}@example.org"
    user.save()
    secrets = plant(table)
    send_due(Turn.take())
    texts, own = all_that_reaches(table, who, smtp.received), secrets.of(name)

    assert found(set(secrets.knowers) - own, texts) == {}
    assert set(found(own, texts)) >= own - secrets.unprinted
    assert bool(texts["email"]) == (name in ("gm", "player"))
    if name == "outsider":
        assert found([table.campaign.name, table.hero.name], texts) == {}


@pytest.mark.slow
def test_the_end_of_a_fight_gives_away_its_dice_and_nothing_else(table):
    secrets = plant(table)
    end_fight(table.gm, table.encounter, 2, {})
    texts = everything(table, table.spectator, ASKING_FOR_MORE, about="encounter_id")
    assert set(found(secrets.knowers, texts)) == {table.encounter.secret}


def test_the_gm_can_open_an_npcs_numbers_but_never_its_notes(table):
    secrets = plant(table)
    table.set_sheet(table.foe, {"exposure": Exposure.OPEN})
    seen = found(secrets.knowers, {"sheet": table.read(table.spectator, table.foe)})
    assert {f"{PREFIX}NpcFeat", f"{PREFIX}NpcLoot"} <= set(seen)
    assert f"{PREFIX}NpcNotes" not in seen


@contextmanager
def signals_to(*members):
    """A stream carries nothing but the word "changed", so all that it can give away is when."""
    heard = set()
    with ExitStack() as stack:
        for one in members:
            seat = live.Seat(str(one.campaign_id), str(one.pk), one.is_gm)
            stack.enter_context(live.listening([seat], live.Listener(lambda one=one: heard.add(one), print)))
        yield heard


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "numbers", "condition"),
    [
        ("nsd20", {"defense": 19, "initiative": 30, "attack": 11, "max_res": 90}, {"res": 4}),
        ("valle", {"dexterity": 7, "attack": "1d10+9", "protection": 4}, {}),
    ],
    indirect=["table"],
)
def test_secret_changes_in_an_open_round_leave_a_players_responses_and_signals_as_they_were(
    realtime, table, numbers, condition, django_capture_on_commit_callbacks
):
    gm, values = table.gm, arguments(table)
    for seen in (table.encounter, table.encounter.scene):  # a first visit marks things as read
        table.read(table.player, seen)
    before = everything(table, table.player, values=values)

    with signals_to(gm, table.player) as heard, django_capture_on_commit_callbacks(execute=True):
        table.set_sheet(table.foe, **numbers)
        table.set_condition(table.foe, **condition)
        table.set_sheet(table.lurker, {"name": "Comadreja"})
        newcomer = table.twin(table.thug, "Sombra", exposure=Exposure.HIDDEN)
        station(gm, table.encounter, 1, Place(key=newcomer.key, side="A third side", at=30))
        blessing = {"name": "Blessing", "value": 2, "on": table.campaign.ruleset.adjuster.adjustable[0]}
        adjust(gm, table.encounter, 1, table.foe.pk, blessing)
        table.declare(gm, table.foe, prose="Changed plans")
        table.declare(gm, table.lurker)
        resolve_ready_rounds()

    after = everything(table, table.player, values=values)
    assert [url for url in before if before[url] != after[url]] == []
    assert heard == {gm}
