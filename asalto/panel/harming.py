"""Damage, healing and states by the GM's hand, through the game's own rules, in a fight or out of one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign.actions.dealing import Deal, open_deal
from campaign.actions.revising import outside_of, record_edit
from campaign.chronicle import dealings, kinds
from campaign.chronicle.changes import document_changes
from campaign.chronicle.writing import Kind
from campaign.models import Character, Member
from campaign.rules import refusing, save_conditions, say, state_of
from combat.battle import Battle
from rulesets.core.documents import Key
from rulesets.core.errors import RuleError
from rulesets.core.events import store_events
from rulesets.core.harming import with_character
from rulesets.core.state import AnyOutcome, AnyState
from rulesets.dice.expression import Expression
from rulesets.dice.limits import magnitude
from rulesets.dice.parser import parse
from rulesets.dice.rolling import roll
from rulesets.dice.sources import KeyedDice

# Gives the outcome for one character, and the blanks of its entry.
Effect = Callable[[AnyState, Key], tuple[AnyOutcome, dict[str, Any]]]

MOST_POINTS = 10_000


def read_amount(text: str) -> Expression:
    try:
        amount = parse(text)
        fixed = roll(amount, lambda sides: 1)
    except RuleError as error:
        raise Invalid("bad_amount", say(error.phrase), field="amount") from error
    if magnitude(amount) > MOST_POINTS or (not fixed.faces and fixed.total < 1):
        message = _("It must be from 1 to %(limit)d.") % {"limit": MOST_POINTS}
        raise Invalid("bad_amount", message, field="amount")
    return amount


@transaction.atomic
def harm(gm: Member, deal: Deal, amount: Expression, *, how: str, each: bool = False) -> None:
    """`how` is one of the rule set's `harms`. With `each`, the dice are rolled anew for each character."""
    gm, characters = open_deal(gm, deal)
    ruleset, dice = gm.campaign.ruleset, _dice(gm)

    def effect(state: AnyState, key: Key) -> tuple[AnyOutcome, dict[str, Any]]:
        points, shown = _rolled(amount, dice, key if each else "")
        return ruleset.harm(state, key, points, how, dice), {"amount": shown}

    _apply(gm, deal, characters, dealings.HARMED, effect)


@transaction.atomic
def heal(gm: Member, deal: Deal, amount: Expression, *, how: str, each: bool = False) -> None:
    gm, characters = open_deal(gm, deal)
    ruleset, dice = gm.campaign.ruleset, _dice(gm)

    def effect(state: AnyState, key: Key) -> tuple[AnyOutcome, dict[str, Any]]:
        if ruleset.summary(one := state.characters[key]).dead:
            message = _("%(name)s is dead. To bring them back, change the condition on their sheet.")
            raise Invalid("dead", message % {"name": one.name})
        points, shown = _rolled(amount, dice, key if each else "")
        return ruleset.heal(state, key, points, how), {"amount": shown}

    _apply(gm, deal, characters, dealings.HEALED, effect)


@transaction.atomic
def set_state(gm: Member, deal: Deal, status: str, *, present: bool) -> None:
    gm, characters = open_deal(gm, deal)

    def effect(state: AnyState, key: Key) -> tuple[AnyOutcome, dict[str, Any]]:
        one = state.characters[key]
        states = [other for other in one.condition.states if other != status] + [status] * present
        return with_character(state, gm.campaign.ruleset.revise(one, {"states": states})), {}

    _apply(gm, deal, characters, dealings.STATES_SET, effect)


def _dice(gm: Member) -> KeyedDice:
    """Each deal is recorded, so no two find the chronicle at the same length."""
    return KeyedDice(gm.campaign.secret, f"by hand {gm.campaign.revision}")


def _rolled(amount: Expression, dice: KeyedDice, roller: str) -> tuple[int, str]:
    rolled = roll(amount, dice.roll(roller, "amount"))
    points, faces = max(0, rolled.total), ", ".join(map(str, rolled.faces))
    return points, f"{points} ({amount}: {faces})" if faces else str(points)


def _apply(gm: Member, deal: Deal, characters: Sequence[Character], kind: Kind, effect: Effect) -> None:
    campaign, ticked = gm.campaign, {one.key for one in characters}
    fights = campaign.encounters.filter(ended=False, characters__in=characters).distinct()
    groups = [(list(battle.fighters.values()), _calm(battle)) for battle in map(Battle.load, fights)]
    fighting = {one.key for fighters, _state in groups for one in fighters}
    others = [one for one in characters if one.key not in fighting]
    for present, before in (*groups, (others, state_of(campaign, others))):
        state, told = before, {}
        outside = {one.key: outside_of(one) for one in present}
        for key in (one.key for one in present if one.key in ticked):
            with refusing("bad_condition"):
                outcome, blanks = effect(state, key)
            state, told[key] = outcome.state, {**blanks, **deal.noted, "events": store_events(outcome.events)}
        changed = save_conditions(present, state)
        for one in present:
            old, new = before.characters[one.key], state.characters[one.key]
            changes = document_changes("condition", old.condition, new.condition, new)
            if one.key in told:
                record_edit(gm, kind, one, outside[one.key], changes=changes, **told[one.key])
            elif one in changed:  # freed from a hold, say. The reason may be another's secret
                record_edit(gm, kinds.CONDITION_EDITED, one, outside[one.key], changes=changes)


def _calm(battle: Battle) -> AnyState:
    """The fight without its one-roll modifiers, which are kept for the round."""
    lasting = tuple(one for one in battle.fight.adjustments if not one.once)
    return replace(battle.state, fight=battle.fight.model_copy(update={"adjustments": lasting}))
