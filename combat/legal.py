"""Whole orders that the rules would take, from the slots that they offer."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from accounts.refusals import Invalid
from campaign.access import narrator_for
from campaign.models import Character, Member
from campaign.rules import refusing
from combat.battle import Battle
from combat.orders import RawAction, read_actions
from rulesets.core.choices import Amount, Choice, Pick, Slot
from rulesets.core.documents import Action


def checked(battle: Battle, fighter: Character, raw: Sequence[RawAction]) -> tuple[Action, ...]:
    """As it would be stored. It refuses an illegal order."""
    with refusing("illegal_order"):
        actions = read_actions(battle.ruleset, raw)
        return battle.ruleset.check_order(battle.state_for(fighter), fighter.key, actions)


def workings(battle: Battle, reader: Member, fighter: Character, actions: Sequence[Action]) -> list[str]:
    """The final modifier of each roll of a checked order."""
    narrator = narrator_for(reader)
    appraised = battle.ruleset.appraise(battle.state_for(fighter), fighter.key, actions)
    return [text for working in appraised if (text := narrator.working(working))]


def ready_orders(battle: Battle, fighter: Character, slots: Sequence[Slot]) -> list[tuple[Action, ...]]:
    """Each main action as the form first shows it, and with any one field changed. Holding back is last.

    All the combinations would be thousands, and a slot offers some that the rules refuse together.
    """
    choices = (choice for slot in slots if slot.main for choice in slot.choices)
    tried: list[list[RawAction]] = [[action] for choice in choices for action in _variations(choice)]
    found: list[tuple[Action, ...]] = []
    for raw in [*tried, []] if slots else ():
        with suppress(Invalid):
            if (order := checked(battle, fighter, raw)) not in found:
                found.append(order)
    return found


def _variations(choice: Choice) -> Iterator[RawAction]:
    usual = {one.name: one.options[0].value for one in choice.fields if isinstance(one, Pick)}
    changes: list[dict[str, Any]] = [{}]
    for field in choice.fields:
        if isinstance(field, Pick):
            changes += ({field.name: one.value} for one in field.options[1:])
        elif isinstance(field, Amount):
            # A place to go to takes the place of someone to go to.
            ends = [{field.name: end} for end in (field.least, field.most)]
            changes += [*ends, *({**end, "target": ""} for end in ends)]
    for change in changes:
        yield {"do": choice.do} | {name: value for name, value in (usual | change).items() if value != ""}
