"""The demo campaign, with everyone who might look at it and the shortest way to act in it."""

from dataclasses import replace

from django.test import Client

from accounts.models import User
from accounts.tokens import find_token, issue_token, note_use
from asalto.demo import create_demo
from campaign.actions.characters import create_character, edit_condition, edit_sheet
from campaign.actions.invitations import accept_invitation, invite
from campaign.catalog import catalog
from campaign.models import ArmorPiece, Character, Member, Role, Weapon
from combat.actions.deadlines import set_tempo
from combat.actions.declaring import declare
from combat.actions.fights import start_fight
from combat.actions.rounds import resolve_round
from combat.battle import Battle
from combat.models import Encounter, Round, Status
from combat.orders import read_actions
from combat.tempo import Tempo
from rulesets.core.state import Place
from story.actions.posting import ASIDE, NARRATOR, Voice, write_post
from story.actions.scenes import begin_scene
from tests.support.conformance import ConformingClient


class Table:
    def __init__(self, system="nsd20"):
        demo = create_demo("en", [system], posts=False)
        story = demo.story
        self.encounter, self.campaign = story.encounter, story.encounter.campaign
        self.hero, self.foe, self.patient, self.lurker = story.hero, story.foe, story.patient, story.lurker
        self.archer, self.thug = story.friend, story.minion
        self.gm, self.player, self.second = (
            Member.objects.get(user=demo.users[role]) for role in ("gm", "player", "second_player")
        )
        self.outsider = demo.users["outsider"]
        watcher = User.objects.create_user(f"watcher-{self.campaign.pk}")
        self.spectator = accept_invitation(watcher, invite(self.gm, role=Role.SPECTATOR))

    def browser(self, who, language="en"):
        client = Client(headers={"Accept-Language": language})
        client.force_login(getattr(who, "user", who))
        return client

    def api(self, who, **grant):
        """With a token that has been used, so that its first request makes no more queries than the next."""
        token = issue_token(getattr(who, "user", who), **grant)
        note_use(find_token(token).grant)
        return ConformingClient(headers={"Authorization": f"Bearer {token}"})

    def read(self, who, url):
        response = self.browser(who).get(url if isinstance(url, str) else url.get_absolute_url())
        assert response.status_code == 200
        return response.text

    def battle(self):
        return Battle.load(Encounter.objects.get(pk=self.encounter.pk))

    @property
    def round(self):
        rounds = Round.objects.filter(encounter=self.encounter, status__in=[Status.OPEN, Status.UNPLAYED])
        return rounds.values_list("number", flat=True).get()

    def fresh(self, character):
        return Character.objects.get(pk=character.pk)

    def res(self, character):
        return self.campaign.ruleset.summary(self.fresh(character).in_rules()).gauges[0].value

    def conditions(self):
        return {one.key: one.condition for one in self.campaign.characters.all()}

    def declare(self, by, character, *actions, prose=""):
        actions = read_actions(self.campaign.ruleset, actions)
        declare(by, self.encounter, self.round, character.pk, actions, prose)

    def attack(self, by, character, target, prose=""):
        self.declare(by, character, {"do": "attack", "target": target.key}, prose=prose)

    def set_tempo(self, time_zone=None, **changes):
        tempo = replace(Tempo.of(self.battle().encounter), **changes)
        set_tempo(self.gm, self.encounter, tempo, time_zone=time_zone)

    def post(self, who, route, **body):
        """To one of the fight's API routes, for its open round."""
        url = f"/api/v1/encounters/{self.encounter.pk}/{route}/"
        return self.api(who).post(url, {"round": self.round, **body})

    def told(self, member):
        """The kinds of their notices, oldest first."""
        return list(member.notices.order_by("entry__number").values_list("entry__kind", flat=True))

    def asked(self, member):
        """The same, for the requests that still stand."""
        return [one.entry.kind for one in member.notices.filter(settled=False).exclude(request="")]

    @property
    def check(self):
        """One that the hero can make."""
        return self.campaign.ruleset.checks(self.fresh(self.hero).in_rules())[0].id

    def scene(self, *cast, title="The crypt", **options):
        return begin_scene(self.gm, title=title, cast=[one.pk for one in cast], **options)

    def write(self, by, scene, text, speaker=None, whisper_to=None, awaits=()):
        """As that character; with none, the GM narrates and a player is out of character."""
        voice = Voice(speaker.pk) if speaker else NARRATOR if by.is_gm else ASIDE
        hearers = None if whisper_to is None else [one.pk for one in whisper_to]
        return write_post(
            by, scene, text, voice, whisper_to=hearers, awaits=[one and one.pk for one in awaits]
        )

    def resolve(self):
        resolve_round(self.gm, self.encounter, self.round)

    def set_sheet(self, character, profile=None, **fields):
        character = self.fresh(character)
        sheet = character.in_rules().sheet
        sheet = type(sheet).model_validate({**sheet.model_dump(), **fields})
        edit_sheet(self.gm, character, version=character.version, profile=profile or {}, sheet=sheet)

    def set_condition(self, character, **fields):
        character = self.fresh(character)
        edit_condition(self.gm, character, version=character.condition_version, condition=fields)

    def create(self, by, name, weapons=(), armor=(), **sheet):
        """Too tough to fall in a few rounds. The GM's is an NPC."""
        ruleset = self.campaign.ruleset
        return create_character(
            by,
            npc=by.is_gm,
            profile={"name": name},
            sheet=ruleset.sheet_type(**{"max_res": 500, "wound_threshold": 400, **sheet}),
            weapons=[catalog(ruleset, Weapon)[one] for one in weapons],
            armor=[catalog(ruleset, ArmorPiece)[one] for one in armor],
        )

    def twin(self, model, name, by=None, **profile):
        """Another like them, in any rule set. The GM's is an NPC."""
        by, model = by or self.gm, self.fresh(model).in_rules()
        gear = {"weapons": model.weapons, "armor": model.armor}
        return create_character(
            by, npc=by.is_gm, profile={"name": name, **profile}, sheet=model.sheet, **gear
        )

    def namesake(self, encounter):
        """Another fight of the same name, in the same scene."""
        two = [self.twin(self.thug, f"Brawler {number}") for number in (1, 2)]
        places = [Place(key=one.key, side=one.name) for one in two]
        return start_fight(self.gm, name=encounter.name, places=places, scene=encounter.scene)

    def rig(self):
        """The hero always hits and hurts, and nobody falls in one round, whatever the dice."""
        for one in (self.hero, self.archer, self.foe, self.thug):
            self.set_sheet(one, max_res=500, wound_threshold=400)
        self.set_sheet(self.hero, attack=60, strength=20)
