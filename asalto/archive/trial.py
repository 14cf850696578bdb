"""Reads and plays an imported campaign as its pages will, before anyone can open it. It writes nothing."""

from collections.abc import Iterable

from django.db.models import Q
from django.utils.translation import gettext as _

from asalto.archive.cells import require, within
from asalto.archive.container import damaged
from asalto.archive.rows import blaming
from campaign.access import narrator_for
from campaign.batches import batches
from campaign.chronicle.reading import passages
from campaign.glance import glance
from campaign.models import Campaign, Character, Member, Role
from campaign.rules import state_of
from campaign.standing import show_standing
from combat.actions.fights import MOST_FIGHTERS
from combat.battle import Battle
from combat.history import resolved_at
from combat.log import round_log
from combat.models import Encounter, Plan, Round, Status
from combat.orders import load_actions
from combat.plans import Setup, places_of
from combat.rolls import stages
from healing.actions.passing import clock_dice, on_the_clock
from rulesets.core.events import load_events
from rulesets.core.gametime import DAY
from rulesets.core.narration import Narrator
from story.feed import story_entries, tales
from story.models import Post

BATCH = 500
LONGEST_FIGHT = 100 * 366 * DAY  # its fighters catch up with the clock a dawn at a time


def try_out(campaign: Campaign) -> None:
    gm = campaign.gms().first()
    if gm is None:
        raise damaged("campaign.member", _("the campaign has no GM."))
    # Sentences vary with what their reader may see.
    readers = gm, Member(campaign=campaign, role=Role.SPECTATOR)
    with blaming("campaign.campaign"):
        campaign.show_now()
    characters = {one.key: one for one in campaign.characters.equipped()}
    for character in characters.values():
        with blaming(character.name):
            if character.purged:
                require(character.deleted and not character.fighting)
            else:
                _try_character(gm, character)
    with blaming("campaign.entry"):
        _try_chronicle(campaign, *readers)
    with blaming("healing.advance"):
        _try_clock(campaign, set(characters))
    for encounter in campaign.encounters.all():
        with blaming(encounter.name):
            _try_fight(encounter, readers, set(characters))
    for piece in campaign.armory.all():
        with blaming("campaign.armorygear"):
            piece.in_rules()
    for plan in campaign.plans.all():
        with blaming(plan.name):
            _try_plan(plan, set(characters))
    with blaming("story.post"):
        _try_story(gm)


def _known(keys: Iterable[str], among: Iterable[str]) -> None:
    if not set(keys) <= set(among):
        raise ValueError(_("it names something that is not in the file."))


def _try_character(gm: Member, character: Character) -> None:
    ruleset, in_rules = gm.campaign.ruleset, character.in_rules()
    for gear in (in_rules.weapons, in_rules.armor):
        require(len({one.key for one in gear}) == len(gear))
    glance(gm, character)
    show_standing(character)
    ruleset.adjusted(in_rules)
    ruleset.figure(in_rules)
    if character.fighting_since is not None:
        within(gm.campaign.game_time - character.fighting_since, -LONGEST_FIGHT, LONGEST_FIGHT)


def _try_plan(plan: Plan, keys: set[str]) -> None:
    places = places_of(plan)
    fighters = {place.key for place in places}
    require(len(fighters) == len(places))
    within(len(fighters), 1, MOST_FIGHTERS)
    _known(fighters, keys)
    mounts = (place.mount for place in places if place.mount)
    _known([*plan.surprised, *mounts, *Setup.load(plan.setup).recruits], fighters)


def _try_chronicle(campaign: Campaign, gm: Member, spectator: Member) -> None:
    if last := campaign.entries.first():
        within(last.number, 1, campaign.revision)
    for batch in batches(campaign.entries.prefetch_related("by", "character", "scene").iterator(BATCH)):
        passages(gm, batch)
        passages(spectator, [entry for entry in batch if "events" in entry.data])


def _try_story(gm: Member) -> None:
    """A post that nothing hangs from is only text, and those are most of a campaign."""
    more = Q(post=None)
    for relation in Post._meta.related_objects:
        more |= Q(**{f"post__{relation.name}__isnull": False})
    entries = story_entries(gm).filter(pk__in=gm.campaign.entries.filter(more))
    for batch in batches(entries.iterator(BATCH)):
        tales(gm, batch)


def _try_clock(campaign: Campaign, keys: set[str]) -> None:
    for step in campaign.advances.iterator(BATCH):
        within(step.start, 0, step.end)
        _known(step.before, keys & step.after.keys())
    ruleset, now = campaign.ruleset, campaign.game_time
    state = state_of(campaign, on_the_clock(campaign))
    for key in state.characters:
        ruleset.chart(state, key, now)
        ruleset.stamina(state, key, now)
    ruleset.pass_time(state, now, now + DAY, clock_dice(campaign))


def _try_fight(encounter: Encounter, readers: tuple[Member, Member], keys: set[str]) -> None:
    battle = Battle.load(encounter)
    require(battle.running != encounter.ended and encounter.ended == (encounter.closing is not None))
    played = list(encounter.rounds.filter(status=Status.RESOLVED).values_list("number", flat=True))
    require(battle.round.number == len(played) + 1 and played == list(range(1, len(played) + 1)))
    within(battle.game_time, 0, encounter.campaign.game_time + LONGEST_FIGHT)
    narrators = [narrator_for(reader) for reader in readers]
    for round_ in encounter.rounds.iterator(20):
        _try_round(round_, narrators, keys)
    if encounter.ended:
        for reader, narrator in zip(readers, narrators, strict=True):
            narrator.lines(load_events(encounter.closing or {}))
            stages(reader, encounter)
    else:
        _try_playing(battle)


def _try_round(round_: Round, narrators: list[Narrator], keys: set[str]) -> None:
    ruleset = round_.encounter.campaign.ruleset
    fight = ruleset.fight_type.load(round_.fight)
    fighters = {place.key for place in fight.places}
    require(fight.round == round_.number and len(fighters) == len(fight.places))
    within(len(fighters), 1, MOST_FIGHTERS)
    _known([*fighters, *round_.staged], keys)
    _known((place.mount for place in fight.places if place.mount), fighters)
    _known((step["fighter"] for step in round_.stagings), round_.staged)
    results = (round_.options, round_.characters, round_.conditions, round_.events)
    if round_.status in (Status.RESOLVED, Status.UNDONE):
        require(None not in results and round_.characters.keys() == fighters)
        _known(round_.conditions, fighters)
        resolved_at(round_)
    else:
        require(round_.events is None)
    for narrator in narrators:
        round_log(round_, narrator)
        for shown in round_.orders.exclude(provisional=None).values_list("provisional", flat=True):
            narrator.lines(load_events(shown or {}))


def _try_playing(battle: Battle) -> None:
    ruleset = battle.ruleset
    _known(battle.orders, battle.fighters)
    battle.hold()
    ruleset.pairs(battle.state)
    orders = {key: load_actions(ruleset, order.actions) for key, order in battle.orders.items()}
    for key, fighter in battle.fighters.items():
        if battle.may_declare(fighter):
            ruleset.slots(battle.state_for(fighter), key)
        for action in orders.get(key, ()):
            ruleset.describe(battle.state, key, action)
        if not fighter.hidden and battle.needs_order(fighter):
            orders[key] = tuple(battle.standing_order(fighter))
    ruleset.resolve(battle.state, orders, battle.dice("round"))
    ruleset.end(battle.state, {}, battle.dice("end"))
