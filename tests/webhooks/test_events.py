import logging
import re
from datetime import timedelta

import pytest
from django.urls import reverse

from campaign.models import Exposure
from combat.actions.narrating import narrate
from combat.actions.rounds import hold_for_review
from combat.actions.undoing import undo_round
from story.actions.challenges import call_for_check
from story.actions.scenes import edit_scene
from tests.asalto.planting import plant
from tests.support.crawling import text_of
from tests.support.webhooks import hook_up, say, sweep
from webhooks.actions.keeping import retry, send_test
from webhooks.topics import Topic


@pytest.mark.parametrize("table", ["nsd20", "edad_de_piedra", "valle"], indirect=True)
def test_a_resolved_round_has_the_lines_that_a_spectator_reads(table, receiver):
    hook_up(table, receiver, events=["rounds"], language="es")
    narrate(table.gm, table.encounter, 1, "Mist rises.")
    table.resolve()
    sweep()
    [call], played = receiver.calls, table.encounter.last_resolved()
    data = call.json["data"]
    assert (call.json["type"], data["round"], data["narration"]) == ("round.resolved", 1, "Mist rises.")
    assert (data["encounter"], data["entry"]) == (str(table.encounter.pk), str(played.entry_id))
    assert data["url"] == f"https://asalto.example.org{played.get_absolute_url()}"
    assert "asalto 1" in data["sentence"]
    page = table.browser(table.spectator, "es").get(played.get_absolute_url()).text
    assert data["lines"]
    assert [line for line in data["lines"] if line not in page] == []


def test_a_post_has_its_text_and_its_rolls(table, receiver):
    hook_up(table, receiver)
    post = table.write(table.player, table.encounter.scene, "I *leap* [[1d6+100]]", table.hero)
    sweep()
    data = receiver.calls[0].json["data"]
    assert data["post"] == {
        "id": str(post.pk),
        "speaker": table.hero.name,
        "in_character": True,
        "text": post.text,
    }
    assert (data["character"], data["by"]) == (str(table.hero.pk), str(table.player.pk))
    assert re.search(r"10[1-6]", data["lines"][0])
    assert data["url"].endswith(post.get_absolute_url())


def test_a_call_names_whoever_is_awaited(realtime, table, receiver):
    table.rig()
    table.set_tempo(deadline_hours=24)
    hook_up(table, receiver, events=["awaited"])
    table.resolve()
    table.write(table.gm, table.encounter.scene, "Well?", awaits=[table.archer])
    call_for_check(table.gm, table.encounter.scene, characters=[table.hero.pk], check=table.check)
    sweep()
    assert receiver.types == ["call.orders", "post.awaits", "check.asked"]
    orders, reply, check = (call.json["data"] for call in receiver.calls)
    assert table.hero.name in orders["awaited"]
    assert (orders["encounter"], orders["deadline"]) == (str(table.encounter.pk), "2027-01-12T12:00:00Z")
    assert (reply["awaited"], check["awaited"]) == (table.archer.name, table.hero.name)


def test_a_call_is_of_its_own_fight_though_a_later_one_has_its_name(table, receiver):
    table.rig()
    table.namesake(table.encounter)
    hook_up(table, receiver, events=["awaited"])
    table.resolve()
    sweep()
    assert [call.json["data"]["encounter"] for call in receiver.calls] == [str(table.encounter.pk)]


def test_a_call_that_is_over_is_not_sent_late(table, receiver):
    table.rig()
    webhook, scene = hook_up(table, receiver, events=["awaited"]), table.encounter.scene
    table.resolve()
    table.write(table.gm, scene, "Well?", awaits=[table.hero, table.archer])
    table.write(table.player, scene, "I run. Do they follow?", table.hero, awaits=[None])
    table.resolve()
    sweep()
    calls = [call.json["data"] for call in receiver.calls]
    assert receiver.types == ["post.awaits", "post.awaits_gm", "call.orders"]
    assert (calls[0]["awaited"], calls[2]["round"]) == (table.archer.name, 3)

    hold_for_review(table.gm, table.encounter, 3)
    table.write(table.gm, scene, "They do.")
    table.write(table.second, scene, "Me too.", table.archer)
    for delivery in webhook.deliveries.all():
        retry(table.gm, webhook.pk, delivery.pk)
    sweep()
    assert len(receiver.calls) == 3
    assert {one.progress for one in webhook.deliveries.all()} == {"withheld"}


@pytest.mark.slow
def test_no_planted_secret_leaves_in_either_format_though_nobody_is_a_spectator(table, receiver):
    table.spectator.delete()
    hooks = [hook_up(table, receiver, format=one, events=Topic.values) for one in ("standard", "discord")]
    secrets = plant(table)
    say(table, "For all to read")
    sweep()
    sent = "\n".join(f"{call.headers} {call.body.decode()}" for call in receiver.calls)
    assert [one for one in secrets.knowers if re.search(one, sent)] == []
    assert sent.count("For all to read") == 2
    for hook in hooks:
        assert {"round.resolved", "check.asked", "check.made"} <= {one.kind for one in hook.deliveries.all()}
        assert {one.progress for one in hook.deliveries.all()} == {"delivered"}


def test_what_is_hidden_or_undone_before_a_retry_is_not_sent(realtime, table, receiver):
    scene = table.scene(table.patient, public=True)
    webhook = hook_up(table, receiver, events=["story", "rounds", "sheets"])
    table.write(table.gm, scene, "Soon private")
    table.set_sheet(table.foe, {"exposure": Exposure.OPEN})
    table.set_sheet(table.foe, max_res=77)
    table.resolve()
    receiver.answer(500)
    sweep()
    waiting = list(webhook.deliveries.exclude(kind="character.revealed"))
    assert {one.kind for one in waiting} == {"post.written", "character.sheet", "round.resolved"}

    edit_scene(table.gm, scene, version=scene.version, title=scene.title, cast=[table.patient.pk])
    undo_round(table.gm, table.encounter, 1)
    table.set_sheet(table.foe, {"exposure": Exposure.HIDDEN})
    realtime.traveler.shift(timedelta(minutes=1))
    sweep()
    retry(table.gm, webhook.pk, waiting[0].pk)
    sweep()
    assert {one.progress for one in webhook.deliveries.filter(pk__in=[one.pk for one in waiting])} == {
        "withheld"
    }
    assert not {call.headers["webhook-id"] for call in receiver.calls[1:]} & {str(one.pk) for one in waiting}


def test_neither_the_address_nor_an_answer_is_logged_exported_or_shown(table, receiver, caplog):
    caplog.set_level(logging.DEBUG)
    webhook = hook_up(table, receiver, format="discord")
    receiver.script.append(lambda to: to.wfile.write(b"HTTP/1.1 403 Private\r\nPrivate\r\n\r\nPrivate"))
    send_test(table.gm, webhook.pk)
    sweep()
    page = table.read(table.gm, webhook)
    log = table.api(table.gm).get(f"/api/v1{webhook.get_absolute_url()}deliveries/").text
    export = text_of(table.browser(table.gm).post(reverse("export_campaign", args=[table.campaign.pk])))
    assert "HTTP 403" in page
    assert "webhook.added" in export
    for text in (page, log, export, caplog.text):
        assert [one for one in ("a-channels-key", "Private", webhook.secret) if one in text] == []
