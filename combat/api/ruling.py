"""The GM's word on a free-form order, and on an appeal."""

from typing import Any
from uuid import UUID

from campaign.models import Member
from combat.actions import ruling
from combat.api import bodies
from combat.api.writing import in_round
from combat.models import Encounter


@in_round(bodies.RulingSerializer)
def rule_on_order(gm: Member, fight: Encounter, number: int, character: UUID, **values: Any) -> None:
    """The GM rules on a free-form order, which holds the round until then."""
    ruling.rule_on_order(gm, fight, number, character, values)


@in_round(bodies.AppealSerializer)
def ask_for_appeal(by: Member, fight: Encounter, number: int, appeal: str) -> None:
    """A player asks that an event of the last round fall otherwise: a critical as a lasting injury."""
    ruling.ask_for(by, fight, number, appeal)


@in_round(bodies.GrantSerializer)
def grant_appeal(gm: Member, fight: Encounter, number: int, appeal: str, **given: Any) -> None:
    """The GM grants an appeal, asked for or not. The last round is played again with the same dice."""
    ruling.grant(gm, fight, number, appeal, **given)
