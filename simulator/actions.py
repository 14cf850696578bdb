"""Asking for a simulation, and canceling it. Neither is part of the game, so the chronicle has neither."""

import secrets

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Invalid
from campaign.actions.guards import lock_as_gm
from campaign.documents.sheets import settings_of
from campaign.models import Member
from campaign.rules import refusing
from combat.access import visible_encounters
from combat.models import Encounter, Plan
from rulesets.core.documents import Document
from rulesets.simulation.setups import Setup
from rulesets.simulation.tally import USUAL_RUNS
from simulator.models import PENDING, Simulation, Stage
from simulator.snapshots import snapshot

MOST_RUNS = 5000
MOST_PENDING = 2  # in a campaign
MOST_KEPT = 20


@transaction.atomic
def request_simulation(
    gm: Member,
    source: Plan | Encounter,
    *,
    runs: int = USUAL_RUNS,
    other: Plan | None = None,
    options: Document | None = None,
    seed: str = "",
) -> Simulation:
    """With `other`, `options` or both, a second set-up is compared with the first."""
    gm = lock_as_gm(gm)
    simulations = gm.campaign.simulations
    if not 1 <= runs <= MOST_RUNS:
        raise Invalid("bad_runs", _("Ask for 1 to %(most)d runs.") % {"most": MOST_RUNS}, field="runs")
    if simulations.filter(stage__in=PENDING).count() >= MOST_PENDING:
        message = _("This campaign already has %(most)d simulations under way. Wait for one, or cancel it.")
        raise Conflict("too_many_simulations", message % {"most": MOST_PENDING})

    setups = [snapshot(_afresh(gm, source))]
    second = snapshot(_afresh(gm, other)) if other else setups[0]
    if options is not None and options != second.state.options:
        second = second.under(options, f"{second.title} ({_changes(second, options)})")
    if second is not setups[0]:
        setups.append(second)
    for setup, field in zip(setups, (None, "other"), strict=False):
        try:
            with refusing("bad_fight"):
                setup.check()
        except Invalid as refusal:
            raise Invalid(refusal.code, refusal.message, field=field) from refusal

    old = simulations.exclude(stage__in=PENDING).values_list("pk", flat=True)[MOST_KEPT - 1 :]
    simulations.filter(pk__in=list(old)).delete()
    return simulations.create(
        plan=source if isinstance(source, Plan) else None,
        encounter=source if isinstance(source, Encounter) else None,
        setups=[setup.stored() for setup in setups],
        cast=sorted({place.key for setup in setups for place in setup.places}),
        runs=runs,
        total=runs * len(setups),
        seed=seed or secrets.token_hex(4),
    )


@transaction.atomic
def cancel_simulation(gm: Member, simulation: Simulation) -> None:
    """Whoever runs it sees this at their next sign of life. One that has just finished stays finished."""
    gm = lock_as_gm(gm)
    gm.campaign.simulations.filter(pk=simulation.pk, stage__in=PENDING).update(stage=Stage.CANCELED)


def _afresh(gm: Member, source: Plan | Encounter) -> Plan | Encounter:
    if isinstance(source, Plan):
        return get_object_or_404(gm.campaign.plans, pk=source.pk)
    return get_object_or_404(visible_encounters(gm), pk=source.pk)


def _changes(setup: Setup, options: Document) -> str:
    pairs = zip(settings_of(setup.rules, setup.state.options), settings_of(setup.rules, options), strict=True)
    return "; ".join(f"{new.title}: {new.value}" for old, new in pairs if old != new)
