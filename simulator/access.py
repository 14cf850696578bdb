"""Plans and simulations are the GM's secrets: to anyone else they are missing."""

from uuid import UUID

from django.db.models import Q
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaign.access import Visitor, seats_of
from campaign.models import Member
from combat.access import visible_encounters
from combat.models import Plan
from simulator.models import Simulation


def plan_for(user: Visitor, plan_id: UUID) -> tuple[Member, Plan]:
    gm = _gm(user, Q(campaign__plans=plan_id))
    return gm, get_object_or_404(gm.campaign.plans, pk=plan_id)


def simulation_for(user: Visitor, simulation_id: UUID) -> tuple[Member, Simulation]:
    gm = _gm(user, Q(campaign__simulations=simulation_id))
    for simulation in visible_simulations(gm, pk=simulation_id):
        return gm, simulation
    raise Http404


def visible_simulations(gm: Member, **filters: object) -> list[Simulation]:
    """Without those of a character or a scene that has been deleted."""
    present = set(gm.campaign.characters.filter(deleted=None).values_list("key", flat=True))
    in_sight = Q(encounter=None) | Q(encounter__in=visible_encounters(gm))
    return [one for one in gm.campaign.simulations.filter(in_sight, **filters) if present >= set(one.cast)]


def _gm(user: Visitor, owning: Q) -> Member:
    reader = get_object_or_404(seats_of(user), owning)
    if not reader.is_gm:
        raise Http404
    return reader
