"""A campaign with a marker in every kind of secret, and who may know each."""

import re
from dataclasses import dataclass, field, replace
from io import BytesIO

from PIL import Image

from campaign.actions.armory import stock
from campaign.actions.bestiary import save_entry
from campaign.actions.campaigns import edit_campaign
from campaign.actions.deleting import delete_character, delete_scene
from campaign.actions.gear import add_item
from campaign.actions.invitations import invite
from campaign.bestiary import entries
from campaign.models import Campaign, Role, Weapon
from combat.actions.correcting import correct
from combat.actions.fights import start_fight
from combat.actions.narrating import narrate
from combat.actions.rounds import resolve_round, set_sealing
from combat.actions.staging import adjust
from rulesets.core.events import load_events
from rulesets.core.state import Place
from simulator.actions import request_simulation
from story.actions.challenges import call_for_check, make_check
from story.actions.pages import pin_page
from story.actions.pictures import upload_picture
from story.actions.posting import NARRATOR, write_post
from tests.support.plans import prepare
from webhooks.actions.keeping import add_webhook, send_test, set_active

PREFIX = "Zq"  # of every marker that is a word, so that one search looks for them all


@dataclass
class Secrets:
    knowers: dict[str, set[str]] = field(default_factory=dict)  # by pattern
    unprinted: set[str] = field(default_factory=set)  # no page need show them, even to those who may know

    def word(self, name, *knowers):
        self.knowers[f"{PREFIX}{name}"] = set(knowers)
        return f"{PREFIX}{name}"

    def number(self, value, *knowers):
        self.knowers[rf"(?<![\w/-]){value}(?![\w/-])"] = set(knowers)
        return value

    def name_of(self, value, *knowers):
        self.knowers[str(value)] = set(knowers)
        self.unprinted.add(str(value))

    def of(self, who):
        return {pattern for pattern, knowers in self.knowers.items() if who in knowers}


def plant(table):
    """`player` owns the hero, `second` the archer and the patient. The open round is not sealed."""
    secrets = Secrets()
    table.rig()
    _in_sheets(table, secrets)
    _in_preparation(table, secrets)
    _in_a_webhook(table, secrets)
    _in_the_story(table, secrets)
    _in_a_scene_apart(table, secrets)
    _in_the_fight(table, secrets)
    return secrets


def _in_sheets(table, secrets):
    gm, word, campaign = table.gm, secrets.word, Campaign.objects.get(pk=table.campaign.pk)
    notes = word("GmNotes", "gm")
    edit_campaign(gm, version=campaign.version, name=campaign.name, description="", gm_notes=notes)
    secrets.name_of(campaign.secret)
    secrets.name_of(invite(gm, role=Role.PLAYER).token, "gm")
    table.set_sheet(table.hero, {"notes": word("OwnNotes", "gm", "player")})
    table.set_sheet(table.archer, {"notes": word("OthersNotes", "gm", "second")})
    feats, res = [{"name": word("NpcFeat", "gm")}], secrets.number(7919, "gm")
    table.set_sheet(table.foe, {"notes": word("NpcNotes", "gm")}, max_res=res, feats=feats)
    add_item(gm, table.foe, {"name": word("NpcLoot", "gm")})
    table.set_sheet(table.lurker, {"name": word("HiddenNpc", "gm")})
    for name in (table.lurker.key, table.lurker.pk):
        secrets.name_of(name, "gm")
    gone = table.create(gm, "Gone")
    table.set_sheet(gone, {"name": "Gone", "notes": word("DeletedNotes", "gm")})
    delete_character(gm, gone)


def _in_preparation(table, secrets):
    gm, word = table.gm, secrets.word
    creature = replace(entries(table.campaign)[0], name=word("Creature", "gm"), notes=word("Habits", "gm"))
    saved = save_entry(gm, creature)
    stock(gm, Weapon, creature.weapons[0].model_copy(update={"name": word("ArmoryWeapon", "gm")}))
    plan = prepare(table, word("PlanName", "gm"), {saved.key: 1})
    secrets.name_of(request_simulation(gm, plan).pk, "gm")


def _in_a_webhook(table, secrets):
    url, name = f"http://127.0.0.1/{secrets.word('WebhookUrl', 'gm')}", secrets.word("WebhookName", "gm")
    webhook = add_webhook(table.gm, url=url, name=name, language="en")
    send_test(table.gm, webhook.pk)
    set_active(table.gm, webhook.pk, False)
    for name in (webhook.pk, re.escape(webhook.secret)):
        secrets.name_of(name, "gm")


def _in_the_story(table, secrets):
    gm, word, scene = table.gm, secrets.word, table.encounter.scene
    pin_page(gm, title=word("PageTitle", "gm"), text=word("PageText", "gm"), gm_only=True)
    table.write(gm, scene, word("WhisperHeard", "gm", "player"), whisper_to=[table.hero], awaits=[table.hero])
    picture = upload_picture(table.second, _picture())
    secrets.name_of(picture.key, "gm", "second")
    said, rolled = word("Aside", "gm", "second"), word("Roll", "gm", "second")
    text = f"{said} [[1d6: {rolled}]] ![](picture:{picture.key})"
    table.write(table.second, scene, text, table.archer, whisper_to=[])
    write_post(gm, scene, f"[[1d20: {word('SecretRoll', 'gm')}]]", NARRATOR, secret=True)
    asked = {"characters": [table.hero.pk], "check": table.check}
    make_check(gm, call_for_check(gm, scene, **asked, difficulty=secrets.number(97, "gm")))
    call_for_check(gm, scene, **asked, text=word("SecretCheck", "gm"), secret=True)
    binned = table.scene(table.hero, title="Binned", public=True)
    table.write(gm, binned, word("DeletedPost", "gm"))
    delete_scene(gm, binned)


def _in_a_scene_apart(table, secrets):
    gm, word, there = table.gm, secrets.word, ("gm", "second")
    scene = table.scene(table.patient, title=word("SceneTitle", *there))
    table.write(gm, scene, word("ScenePost", *there), awaits=[table.patient])
    places = [Place(key=one.key, side=one.name) for one in (table.patient, table.create(gm, "Rat"))]
    fight = start_fight(gm, name=word("FightName", *there), places=places, scene=scene)
    narrate(gm, fight, 1, word("FightNarration", *there))
    resolve_round(gm, fight, 1)
    secrets.name_of(fight.secret)
    for row in (scene, fight):
        secrets.name_of(row.pk, *there)


def _in_the_fight(table, secrets):
    gm, word, fight = table.gm, secrets.word, table.encounter
    secrets.name_of(fight.secret)
    table.declare(gm, table.lurker, {"do": "total_defense"}, prose=word("HiddenProse", "gm"))
    set_sealing(gm, fight, by_hand=True)
    table.resolve()
    played = fight.last_resolved()
    line = [event.actor for event in load_events(played.events)].index(table.lurker.key)
    correct(gm, played, line, word("HiddenCorrection", "gm"))
    adjust(gm, fight, 2, table.foe.pk, {"name": word("NpcModifier", "gm"), "value": 3, "on": "on_attack"})
    narrate(gm, fight, 2, word("NarrationAhead", "gm"))
    table.attack(gm, table.foe, table.hero, prose=word("NpcOrder", "gm"))
    table.attack(table.player, table.hero, table.foe, prose=word("PlayersOrder", "player", "second"))


def _picture():
    file = BytesIO()
    Image.new("RGB", (8, 6)).save(file, "PNG")
    return file.getvalue()
