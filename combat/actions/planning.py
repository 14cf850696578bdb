"""Prepared fights. Nothing here reaches a player until one starts."""

from collections.abc import Collection
from dataclasses import replace
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Conflict
from campaign import limits
from campaign.access import visible_scenes
from campaign.actions.guards import lock, lock_as_gm, require_version
from campaign.actions.mustering import done_since, muster_npcs
from campaign.chronicle.writing import Kind, record
from campaign.models import Exposure, Member
from campaign.numbering import number_in, numbered, stem_of
from combat import kinds
from combat.actions.fights import rehearse_start, start_fight
from combat.actions.recruiting import disband, make_twins, unveil, waiting_in
from combat.models import Encounter, Plan
from combat.plans import Lineup, Recruit, Setup, absences, cast_of, places_of
from rulesets.core.documents import Key


@transaction.atomic
def save_plan(gm: Member, lineup: Lineup, editing: Plan | None = None, *, version: int = 0) -> Plan:
    """Its fighters may be in another fight meanwhile. A recruit that is left out is deleted."""
    gm = lock_as_gm(gm)
    campaign = gm.campaign
    if editing:
        plan = _plan(gm, editing.pk)
        require_version(plan.version, version)
        plan.version += 1
    elif done_since(gm, lineup.muster.since, kinds.PLAN_SAVED, fight=lineup.name):
        raise Conflict("repeated", _("This fight has just been saved. Save it again to have two."))
    else:
        limits.PLANS.require_room(campaign)
        plan = Plan(campaign=campaign)
    made = muster_npcs(gm, replace(lineup.muster, exposure=Exposure.HIDDEN, since=None))
    places, surprised = lineup.joined_by([npc.key for _stem, npc in made])
    rehearse_start(campaign, places, surprised)

    before, placed = Setup.load(plan.setup).recruits, {place.key for place in places}
    recruits = {
        key: Recruit(stem=one.stem, lurks=key in lineup.lurking)
        for key, one in before.items()
        if key in placed
    }
    lurks = lineup.muster.exposure == Exposure.HIDDEN
    recruits |= {npc.key: Recruit(stem=stem, lurks=lurks) for stem, npc in made}
    plan.name, plan.scene = lineup.name, lineup.scene
    plan.places, plan.surprised = [place.stored() for place in places], surprised
    plan.setup = Setup(
        recruits=recruits,
        in_scene=lineup.scene is not None,
        seal_by_hand=lineup.seal_by_hand,
        tempo=lineup.tempo,
        time_zone=None if lineup.time_zone == campaign.time_zone else lineup.time_zone,
    ).stored()
    plan.save()
    disband(gm, before.keys() - placed)
    _record(gm, kinds.PLAN_SAVED, plan)
    return plan


@transaction.atomic
def duplicate_plan(gm: Member, plan_id: UUID, *, since: int | None = None) -> Plan | None:
    """The copy has recruits of its own, so their sheets can differ. A second tap does nothing."""
    gm = lock_as_gm(gm)
    plan = _plan(gm, plan_id)
    if done_since(gm, since, kinds.PLAN_COPIED, fight=plan.name):
        return None
    limits.PLANS.require_room(gm.campaign)
    setup, twins = Setup.load(plan.setup), make_twins(gm, plan)
    places = (
        one.model_copy(
            update={"key": twins.get(one.key, one.key), "mount": twins.get(one.mount or "", one.mount)}
        )
        for one in places_of(plan)
    )
    stem = stem_of(plan.name)
    last = max(number_in(one.name, stem) for one in gm.campaign.plans.all())
    copy = gm.campaign.plans.create(
        name=numbered(stem, max(last, 1) + 1),
        scene=plan.scene,
        places=[one.stored() for one in places],
        surprised=[twins.get(key, key) for key in plan.surprised],
        setup=setup.model_copy(
            update={"recruits": {twins[key]: setup.recruits[key] for key in twins}}
        ).stored(),
    )
    _record(gm, kinds.PLAN_COPIED, plan)
    return copy


@transaction.atomic
def delete_plan(gm: Member, plan_id: UUID) -> None:
    gm = lock_as_gm(gm)
    plan = _plan(gm, plan_id)
    plan.delete()
    disband(gm, Setup.load(plan.setup).recruits)
    _record(gm, kinds.PLAN_DELETED, plan)


@transaction.atomic
def start_plan(gm: Member, plan_id: UUID, *, without: Collection[Key] = ()) -> Encounter:
    """The plan is used up. Of those who cannot fight, it leaves out only the ones in `without`."""
    gm = lock_as_gm(gm)
    plan = _plan(gm, plan_id)
    setup, absent = Setup.load(plan.setup), absences(plan, cast_of(plan))
    if not absent.keys() <= set(without):
        raise Conflict("absent", " ".join(absent.values()))
    open_scenes = visible_scenes(gm).filter(finished=False)
    if (setup.in_scene or plan.scene) and plan.scene not in list(open_scenes):
        raise scene_gone()
    places = [
        one.model_copy(update={"mount": None}) if one.mount in absent else one
        for one in places_of(plan)
        if one.key not in absent
    ]
    shown = [one for one in waiting_in(plan) if one.key not in absent and not setup.recruits[one.key].lurks]
    unveil(gm, shown, setup.recruits)
    plan.delete()
    return start_fight(
        gm,
        name=plan.name,
        places=places,
        surprised=[key for key in plan.surprised if key not in absent],
        seal_by_hand=setup.seal_by_hand,
        tempo=setup.tempo,
        time_zone=setup.time_zone,
        scene=plan.scene,
    )


def scene_gone() -> Conflict:
    return Conflict("scene_gone", _("Its scene is finished or deleted. Edit the fight, and pick another."))


def _plan(gm: Member, plan_id: UUID) -> Plan:
    if plan := gm.campaign.plans.filter(pk=plan_id).first():
        return plan
    raise Conflict("plan_gone", _("That prepared fight has already been started or deleted."))


def _record(gm: Member, kind: Kind, plan: Plan) -> None:
    gm = lock(gm)  # making and deleting NPCs has moved the chronicle on
    record(gm.campaign, kind, by=gm, gm_only=True, fight=plan.name)
