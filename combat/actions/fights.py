"""Starting and ending a fight."""

from collections.abc import Collection, Mapping, Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Invalid
from campaign import limits
from campaign.actions.guards import lock_as_gm
from campaign.models import Campaign, Character, Member, Scene
from campaign.models.characters import CharacterQuerySet
from campaign.rules import refusing, save_conditions, state_of
from combat import kinds
from combat.actions.calling import call, dismiss, tell_table
from combat.actions.guards import battle_in_round
from combat.actions.playing import open_round
from combat.actions.recording import record_in
from combat.battle import Battle
from combat.models import Encounter, Status
from combat.tempo import Tempo
from healing.actions.fighting import leave_clock, rejoin_clock
from healing.actions.passing import move_clock_to
from rulesets.core.documents import Key
from rulesets.core.events import store_events
from rulesets.core.state import Fate, Place
from story.actions.scenes import join_cast, scene_of

MOST_FIGHTERS = 250


@transaction.atomic
def start_fight(
    gm: Member,
    *,
    name: str,
    places: Sequence[Place],
    surprised: Collection[Key] = (),
    seal_by_hand: bool = False,
    tempo: Tempo | None = None,
    time_zone: str | None = None,
    scene: Scene | None = None,
) -> Encounter:
    """With no `tempo`, it has the campaign's usual one. `time_zone` changes the campaign's.

    The players' fighters join the cast of `scene`. With none, it gets its own, which everyone can read.
    """
    gm = lock_as_gm(gm)
    campaign = gm.campaign
    _require_two_sides(places)
    limits.RUNNING_FIGHTS.require_room(campaign)
    limits.SCENES.require_room(campaign, 0 if scene else 1)
    if time_zone:
        campaign.time_zone = time_zone
        campaign.save(update_fields=["time_zone"])
    fighters = enlist(campaign, [place.key for place in places])
    encounter = Encounter(
        campaign=campaign, name=name, seal_by_hand=seal_by_hand, began_at=campaign.game_time
    )
    encounter.scene = scene_of(gm, scene.pk) if scene else campaign.scenes.create(title=name, public=True)
    join_cast(encounter.scene, fighters)
    (tempo or Tempo.usual_in(campaign)).apply_to(encounter)
    encounter.save()
    encounter.characters.set(fighters)
    dice = encounter.dice("begin")
    with refusing("bad_fight"):
        begun = campaign.ruleset.begin(state_of(campaign, fighters), places, surprised, dice)
    open_round(encounter, fighters, begun.state, begun.events, dice)
    encounter.entry = record_in(encounter, kinds.BEGAN, by=gm, fight=name)
    encounter.save(update_fields=["entry"])
    call(Battle.load(encounter))
    return encounter


def rehearse_start(campaign: Campaign, places: Sequence[Place], surprised: Collection[Key]) -> None:
    """Refuses now what `start_fight` would refuse later, though some may be busy or out of play till then."""
    _require_two_sides(places)
    fighters = _find_all(campaign.characters.filter(deleted=None), [place.key for place in places])
    with refusing("bad_fight"):
        dice = Encounter(campaign=campaign).dice("begin")
        campaign.ruleset.begin(state_of(campaign, fighters), places, surprised, dice)


def _require_two_sides(places: Sequence[Place]) -> None:
    if len({place.side for place in places}) < 2:
        raise Invalid("one_side", _("A fight needs fighters on at least two sides."))


def _find_all(among: CharacterQuerySet, keys: Sequence[Key], beside: int = 0) -> list[Character]:
    if len(keys) + beside > MOST_FIGHTERS:
        message = _("A fight takes at most %(limit)d fighters.")
        raise Invalid("too_many_fighters", message % {"limit": MOST_FIGHTERS})
    fighters = list(among.filter(key__in=keys).equipped())
    if len(fighters) != len(keys):
        message = _("Each fighter must be in play in this campaign, and listed once.")
        raise Invalid("unknown_character", message)
    return fighters


def enlist(campaign: Campaign, keys: Sequence[Key], *, beside: int = 0) -> list[Character]:
    """Marks these characters as fighting, which takes them off the clock."""
    fighters = _find_all(campaign.characters.filter(retired=False, deleted=None), keys, beside)
    for one in fighters:
        if one.fighting:
            raise Conflict("fighting", _("%(name)s is already in a fight.") % {"name": one.name})
        if campaign.ruleset.summary(one.in_rules()).dead:
            raise Invalid("dead", _("%(name)s is dead, and cannot fight.") % {"name": one.name})
    leave_clock(campaign, fighters)
    return fighters


@transaction.atomic
def end_fight(gm: Member, encounter: Encounter, number: int, fates: Mapping[Key, Fate]) -> None:
    """Ends it before its open round is played. Whoever is down and not in `fates` is helped."""
    gm = lock_as_gm(gm)
    finish(battle_in_round(gm, encounter, number), fates, by=gm)


def finish(battle: Battle, fates: Mapping[Key, Fate], *, by: Member | None) -> None:
    encounter, fighters = battle.encounter, list(battle.fighters.values())
    campaign = encounter.campaign
    dice = encounter.dice("end")
    outcome = battle.ruleset.end(battle.state, fates, dice)
    battle.round.keep(dice)
    save_conditions(fighters, outcome.state)
    encounter.ended, encounter.closing = True, store_events(outcome.events)
    encounter.save()
    battle.round.status = Status.UNPLAYED
    battle.round.save()

    if battle.game_time > campaign.game_time:
        move_clock_to(campaign, battle.game_time)
    kind = kinds.ENDED if by else kinds.ENDED_ITSELF
    dismiss(encounter)
    tell_table(
        battle,
        record_in(encounter, kind, by=by, fight=encounter.name, events=encounter.closing),
    )
    rejoin_clock(campaign, fighters, fought_until=battle.game_time)
