"""A real fight's stored rounds, gathered for the scenario writer. It reads no secret and no open order."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from django.utils.text import slugify

from campaign.models import Character
from combat.history import fighters_after, state_at_close
from combat.models import Encounter, Round, Status
from combat.orders import load_actions
from rulesets.core.documents import Key
from rulesets.core.events import load_events
from rulesets.core.interventions import Ruling
from rulesets.core.standing import Standing
from rulesets.core.state import AnyCharacter, AnyState, State
from rulesets.dice.sources import Face
from rulesets.scenario.writing.record import Chapter, Play, Record


def filename_of(encounter: Encounter) -> str:
    return f"{slugify(encounter.name) or 'fight'}.yaml"


def record_of(encounter: Encounter) -> Record:
    """Undone rounds are no part of it."""
    campaign = encounter.campaign
    standing = encounter.rounds.filter(status__in=[Status.RESOLVED, Status.OPEN, Status.UNPLAYED])
    rounds = list(standing.prefetch_related("orders__character"))
    keys = {key for one in rounds for key in (*one.staged, *(one.characters or ()))}
    keys.update(place.key for place in campaign.ruleset.fight_type.load(rounds[-1].fight).places)
    rows = list(campaign.characters.filter(key__in=keys, deleted=None).equipped())
    now = {one.key: one.in_rules() for one in rows}

    cast: dict[Key, AnyCharacter] = {}
    chapters: list[Chapter] = []
    for round_ in rounds:
        state = state_at_close(round_) if round_.status == Status.RESOLVED else _as_it_stands(round_, now)
        for key in (*state.characters, *round_.staged):
            if key not in cast and (one := state.characters.get(key) or now.get(key)):
                cast[key] = _entering(round_, one, now)
        assert state.fight
        state = state.without({place.key for place in state.fight.places} - cast.keys())
        if round_.status == Status.UNPLAYED:  # how they were as it ended was not kept
            last = chapters[-1].state if chapters else state
            state = State({}, last.options, state.fight)
        faces = _faces(face for _scope, faces in round_.other_dice for face in faces)
        play = _play(round_, state) if round_.status == Status.RESOLVED else None
        chapters.append(Chapter(state, round_.stagings, faces, play))
    return Record(
        title=encounter.name,
        system=campaign.system,
        cast=cast,
        chapters=chapters,
        closing=load_events(encounter.closing) if rounds[-1].status == Status.UNPLAYED else None,
        standing=_standing(rows),
    )


def _as_it_stands(round_: Round, now: dict[Key, AnyCharacter]) -> AnyState:
    campaign = round_.encounter.campaign
    fight = campaign.ruleset.fight_type.load(round_.fight)
    return State({key: one for key, one in now.items() if fight.has(key)}, campaign.house_rules, fight)


def _entering(round_: Round, one: AnyCharacter, now: dict[Key, AnyCharacter]) -> AnyCharacter:
    """Before the GM staged them. A round does not keep the load, so that is today's."""
    if one.key in round_.staged:
        one = replace(one, condition=type(one.condition).load(round_.staged[one.key]["condition"]))
    return replace(one, load_kg=now.get(one.key, one).load_kg)


def _play(round_: Round, state: AnyState) -> Play:
    assert state.fight
    ruleset = round_.encounter.campaign.ruleset
    given = {one.character.key: one for one in round_.orders.all()}
    orders = {place.key: given[place.key] for place in state.fight.places if place.key in given}
    return Play(
        orders={key: load_actions(ruleset, one.actions) for key, one in orders.items()},
        rulings=(*state.fight.rulings, *(Ruling.load(one.ruling) for one in orders.values() if one.ruling)),
        changed=[key for key, one in orders.items() if one.changed],
        dice=_faces(round_.dice),
        events=load_events(round_.events),
        after=fighters_after(round_),
    )


def _faces(stored: Iterable[Sequence[Any]]) -> list[Face]:
    return list(map(Face._make, stored))


def _standing(rows: Iterable[Character]) -> dict[Key, Standing]:
    return {one.key: Standing.load(one.standing) for one in rows}
