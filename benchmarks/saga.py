"""A campaign of any age. Its present is always the same, so that only the length of its past differs."""

from dataclasses import dataclass
from secrets import token_hex

from accounts.models import User
from asalto.demo.story import stage
from benchmarks.molds import molding
from campaign.actions.campaigns import create_campaign
from campaign.actions.characters import edit_condition, edit_sheet
from campaign.models import Character, Member, Scene
from combat.actions.declaring import declare
from combat.actions.fights import end_fight, start_fight
from combat.actions.rounds import resolve_round
from combat.models import Encounter
from combat.orders import read_actions
from healing.actions.clock import advance_clock
from notify.actions import mark_read
from notify.models import Notice
from rulesets.core.state import Place
from story.actions.posting import NARRATOR, Voice, write_post
from story.actions.scenes import begin_scene, edit_scene
from story.models import Bookmark

POSTS_AN_EXCHANGE = 28  # a full page for each reader, though none but the GM sees them all
PROSE = (
    "El río baja crecido, y la niebla no deja ver la otra orilla. Alguien ha encendido un fuego entre los "
    "sauces: huele a *tocino* y a lana mojada.\n\n—No me gusta —dice, sin soltar las riendas—. Si cruzamos "
    "ahora, perderemos las mulas; si esperamos al alba, nos habrán contado uno por uno. Decidid pronto, que "
    "la sal no aguanta otra noche de lluvia."
)


@dataclass(frozen=True)
class Age:
    chapters: int  # each a finished scene with a fight, and a day
    exchanges: int  # in each chapter
    rounds: int  # in each fight
    long_scene: int  # its exchanges


class Saga:
    def __init__(self, age: Age) -> None:
        users = [User.objects.create_user(f"{name}-{token_hex(4)}") for name in ("dj", "alba", "bruno")]
        self.story = story = stage("nsd20", users[0], users[1:], posts=False)
        self.gm, self.player, self.laggard = (Member.objects.get(user=one) for one in users)
        self.campaign = self.gm.campaign
        create_campaign(users[2], name="Otra mesa", system="nsd20")  # an inbox merges its owner's seats
        end_fight(self.gm, story.encounter, 1, {})
        for one in (story.hero, story.friend, story.foe, story.minion):
            self._toughen(one)

        with molding(self.campaign.pk) as chapter:
            self._chapter(age)
        chapter.pour(age.chapters - 1)
        self.long_scene = self._scene("El largo camino")
        self._talk(self.long_scene, age.long_scene)
        scene = self._scene("El vado")
        self._talk(scene, 1)
        self._rest()
        self.fight = self._fight(scene, 1)
        write_post(self.gm, scene, "¿Qué hacéis?", NARRATOR, awaits=[story.hero.pk, story.friend.pk])
        self._catch_up(self.gm, self.player)

    def _chapter(self, age: Age) -> None:
        scene = self._scene("Una jornada")
        self._talk(scene, age.exchanges)
        end_fight(self.gm, self._fight(scene, age.rounds), age.rounds + 1, {})
        cast, scene = [self.story.hero.pk, self.story.friend.pk], Scene.objects.get(pk=scene.pk)
        edit_scene(self.gm, scene, version=scene.version, title=scene.title, cast=cast, finished=True)
        self._rest()

    def _scene(self, title: str) -> Scene:
        return begin_scene(self.gm, title=title, cast=[self.story.hero.pk, self.story.friend.pk])

    def _talk(self, scene: Scene, exchanges: int) -> None:
        if not exchanges:
            return
        hero, friend = self.story.hero.pk, self.story.friend.pk
        voices = [(self.gm, NARRATOR), (self.player, Voice(hero)), (self.laggard, Voice(friend))]
        with molding(self.campaign.pk) as exchange:
            for turn in range(POSTS_AN_EXCHANGE):
                by, voice = voices[turn % len(voices)]
                text = f"{PROSE} ({turn})" + (" [[1d20+3]]" if turn in {4, 14} else "")
                hearers, awaits = {6: [hero], 12: [friend]}.get(turn), [hero] if turn == 21 else []
                write_post(by, scene, text, voice, whisper_to=hearers, awaits=awaits, secret=turn == 18)
        exchange.pour(exchanges - 1)

    def _fight(self, scene: Scene, rounds: int) -> Encounter:
        story = self.story
        places = [Place(key=one.key, side="Caravana") for one in (story.hero, story.friend)]
        places += [Place(key=one.key, side="Bandidos") for one in (story.foe, story.minion)]
        fight = start_fight(self.gm, name="Emboscada", places=places, scene=scene)
        attack = read_actions(self.campaign.ruleset, [{"do": "attack", "target": story.foe.key}])
        for number in range(1, rounds + 1):
            declare(self.player, fight, number, story.hero.pk, attack, "Cargo contra el del hacha.")
            resolve_round(self.gm, fight, number)
        return fight

    def _rest(self) -> None:
        for one, res in ((self.story.hero, 600), (self.story.patient, 12)):
            one.refresh_from_db()
            edit_condition(self.gm, one, version=one.condition_version, condition={"res": res})
        advance_clock(self.gm, days=1)

    def _toughen(self, one: Character) -> None:
        """So that no fight ends early, whatever the dice."""
        one.refresh_from_db()
        sheet = one.in_rules().sheet.model_copy(update={"max_res": 900, "wound_threshold": 400})
        edit_sheet(self.gm, one, version=one.version, profile={}, sheet=sheet)

    def _catch_up(self, *readers: Member) -> None:
        self.campaign.refresh_from_db()
        mark_read(Notice.objects.filter(member__in=readers))
        Notice.objects.filter(member__campaign=self.campaign).exclude(mail_at=None).update(mail_at=None)
        Bookmark.objects.bulk_create(
            Bookmark(member=one, scene=scene, number=self.campaign.revision)
            for one in readers
            for scene in self.campaign.scenes.all()
        )
