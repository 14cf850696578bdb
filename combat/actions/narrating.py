"""The GM reads a round before the players do, and tells it in their own words."""

from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Conflict
from campaign.access import narrator_for
from campaign.actions.guards import lock_as_gm, require_version
from campaign.models import Member
from combat import kinds
from combat.actions.guards import battle_in_round, fight_now
from combat.actions.playing import resolve
from combat.actions.recording import record_in
from combat.actions.rehearsing import digest, digest_of, dry_run
from combat.actions.rounds import resolve_round
from combat.battle import Battle
from combat.log import RoundLog, round_log
from combat.models import Encounter, Round, Status


@dataclass(frozen=True)
class Review:
    log: RoundLog
    seen: str  # for `publish`


def review(gm: Member, encounter: Encounter) -> Review | None:
    """How the open round will fall. That shows its dice, so there is none while players can still declare."""
    with dry_run():
        gm = lock_as_gm(gm)
        battle = Battle.load(fight_now(gm, encounter))
        if not (battle.running and battle.round.sealed and battle.round.in_review):
            return None
        seen = digest_of(battle)
        resolve(battle, by=gm)
        orders = list(battle.round.orders.select_related("character"))
    return Review(round_log(battle.round, narrator_for(gm), rehearsed=orders), seen)


@transaction.atomic
def publish(
    gm: Member,
    encounter: Encounter,
    number: int,
    *,
    seen: str,
    text: str | None = None,
    replaces: str | None = None,
) -> None:
    """Resolves the round only if it is still the one that the GM reviewed. No `text` keeps the narration."""
    gm = lock_as_gm(gm)
    battle = battle_in_round(gm, encounter, number)
    if seen != digest_of(battle):
        raise Conflict(
            "review_changed", _("The orders or the fight changed, so nothing was published. Read it again.")
        )
    if text is not None:
        _write(battle.round, text, replaces)
    resolve_round(gm, encounter, number)


@transaction.atomic
def narrate(gm: Member, encounter: Encounter, number: int, text: str, *, replaces: str | None = None) -> None:
    """For a resolved round, or in secret for the open one. `replaces` is the `version_of` what the GM saw."""
    gm = lock_as_gm(gm)
    encounter = fight_now(gm, encounter)
    round_ = round_to_narrate(encounter, number)
    if round_ is None:
        message = _("Round %(round)d is neither open nor resolved, so nothing was saved.")
        raise Conflict("stale_round", message % {"round": number}, field="round")
    if _write(round_, text, replaces):
        secret = round_.status == Status.OPEN
        record_in(encounter, kinds.NARRATED, by=gm, gm_only=secret, fight=encounter.name, round=number)


def round_to_narrate(encounter: Encounter, number: int) -> Round | None:
    return encounter.rounds.filter(number=number, status__in=[Status.OPEN, Status.RESOLVED]).first()


def version_of(narration: str) -> str:
    return digest(narration)


def _write(round_: Round, text: str, replaces: str | None) -> bool:
    if text == round_.narration:
        return False
    if replaces is not None:
        require_version(version_of(round_.narration), replaces)
    round_.narration = text
    round_.save(update_fields=["narration"])
    return True
