"""Puts a rule set's sample on the table, with its fight open in the first round."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from accounts.models import User
from asalto.demo.posts import set_the_scene
from campaign.actions.campaigns import create_campaign, edit_campaign
from campaign.actions.characters import create_character
from campaign.actions.invitations import accept_invitation, invite
from campaign.catalog import catalog
from campaign.models import ArmorPiece, Character, Exposure, Member, Role, Weapon
from campaign.rules import say
from combat.actions.fights import start_fight
from combat.models import Encounter
from rulesets.core.samples import Persona
from rulesets.core.state import Place
from rulesets.registry import installed
from story.actions.scenes import begin_scene


@dataclass(frozen=True)
class Story:
    encounter: Encounter
    hero: Character
    friend: Character
    patient: Character
    foe: Character
    minion: Character
    lurker: Character

    @property
    def gm(self) -> Member:
        return self.encounter.campaign.gms()[0]


def stage(system: str, host: User, players: Sequence[User], *, posts: bool = True) -> Story:
    sample = installed()[system].sample
    assert sample, "only a rule set that has a sample is staged"
    name, fiction = say(sample.name), _("This is a demo: everyone in it is fiction.")
    description = f"{say(sample.description)} {fiction}"
    gm = create_campaign(host, name=name, system=system, description=description)
    notes = _("%(name)s lies in hiding, and waits for your order.") % {"name": say(sample.lurker.name)}
    edit_campaign(gm, version=1, name=name, description=description, gm_notes=notes)
    first, second = (
        accept_invitation(one, invite(gm, role=Role.PLAYER, name=one.username)) for one in players
    )

    hero, friend, patient = (
        create_persona(first, sample.hero),
        create_persona(second, sample.friend),
        create_persona(second, sample.patient),
    )
    foe, minion = create_persona(gm, sample.foe), create_persona(gm, sample.minion)
    lurker = create_persona(gm, sample.lurker, Exposure.HIDDEN)
    sides = (
        [(hero, sample.hero), (friend, sample.friend)],
        [(foe, sample.foe), (minion, sample.minion), (lurker, sample.lurker)],
    )
    places = [
        Place(key=character.key, side=say(side), at=persona.at)
        for side, band in zip(sample.sides, sides, strict=True)
        for character, persona in band
    ]
    scene = begin_scene(gm, title=_("The first day"), cast=[hero.pk, friend.pk], public=True)
    if posts:
        set_the_scene(gm, scene, say(sample.description), hero, friend)
    fight = start_fight(gm, name=say(sample.fight), places=places, scene=scene)
    return Story(fight, hero, friend, patient, foe, minion, lurker)


def create_persona(by: Member, persona: Persona, exposure: Exposure = Exposure.VEILED) -> Character:
    ruleset = by.campaign.ruleset
    return create_character(
        by,
        npc=by.is_gm,
        profile={"name": say(persona.name), "exposure": exposure},
        sheet=ruleset.sheet_type.model_validate(persona.sheet),
        condition=persona.condition,
        weapons=[catalog(ruleset, Weapon)[name] for name in persona.weapons],
        armor=[catalog(ruleset, ArmorPiece)[name] for name in persona.armor],
    )
