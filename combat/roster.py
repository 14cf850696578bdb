"""The sides of a fight, as one reader may see them."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.access import commands, plays, sees_numbers
from campaign.documents.values import term
from campaign.glance import Glance, glance
from campaign.models import Character, Member
from campaign.rules import say
from combat.battle import Battle
from combat.models import Order
from combat.orders import load_actions
from rulesets.core.events import load_events
from rulesets.core.interventions import Adjustment
from rulesets.core.narration import Line, Narrator, signed
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.state import Place


@dataclass(frozen=True)
class Fighter:
    glance: Glance
    place: Place
    mount: Character | None
    opponents: list[Character]
    adjustments: list[tuple[Adjustment, str]]  # each with its words; none of an NPC whose numbers are secret
    awaited: bool
    waits_for: list[Character]
    declared: bool  # said of players' characters only: whether an NPC has an order is sealed too
    order: Order | None  # if the reader may see it
    intent: list[str]  # that order's actions, in words
    free_form: bool
    commandable: bool
    needs_order: bool = False  # said of players' characters only
    turn_opens: datetime | None = None  # when they may declare, though others have not


@dataclass(frozen=True)
class Side:
    name: str
    fighters: list[Fighter] = field(default_factory=list)

    @property
    def standing(self) -> bool:
        return any(not one.glance.down for one in self.fighters)


def roster(battle: Battle, reader: Member) -> list[Side]:
    ruleset, seen = battle.ruleset, battle.state_seen_by(reader)
    assert seen.fight
    orders = battle.visible_orders(reader) if battle.running else {}
    awaited, opponents = {one.key for one in battle.awaited()}, defaultdict(list)
    for first, second in ruleset.pairs(seen) if battle.running else ():
        opponents[first].append(battle.fighters[second])
        opponents[second].append(battle.fighters[first])

    sides: dict[str, Side] = {}
    for place in seen.fight.places:
        one, order = battle.fighters[place.key], orders.get(place.key)
        actions = load_actions(ruleset, order.actions) if order else ()
        adjustments = battle.fight.adjustments if battle.running and sees_numbers(reader, one) else ()
        sides.setdefault(place.side, Side(place.side)).fighters.append(
            Fighter(
                glance=glance(reader, one, seen.characters[one.key]),
                place=place,
                mount=battle.fighters.get(place.mount or ""),
                opponents=opponents[one.key],
                adjustments=[
                    (each, _in_words(ruleset, each)) for each in adjustments if each.fighter == one.key
                ],
                awaited=one.key in awaited,
                waits_for=battle.waits_for(one) if plays(reader, one) else [],
                declared=battle.running and not one.npc and one.key in battle.orders,
                order=order,
                intent=[say(ruleset.describe(battle.state_for(one), one.key, each)) for each in actions],
                free_form=ruleset.needs_ruling(actions),
                commandable=commands(reader, one) and battle.may_declare(one),
                needs_order=not one.npc and battle.needs_order(one),
                turn_opens=battle.turn_opens(one) if plays(reader, one) else None,
            )
        )
    return list(sides.values())


def fighters_by_id(battle: Battle, reader: Member) -> dict[UUID, Fighter]:
    return {one.glance.character.pk: one for side in roster(battle, reader) for one in side.fighters}


def provisional(order: Order | None, narrator: Narrator) -> list[Line]:
    """What its player was shown on rolling at once."""
    return narrator.lines(load_events(order.provisional)) if order and order.provisional else []


def _in_words(ruleset: AnyRuleSet, adjustment: Adjustment) -> str:
    parts = [
        f"{signed(adjustment.value)} {term(ruleset, adjustment.on)}" if adjustment.value else "",
        term(ruleset, adjustment.state),
        _("one roll") if adjustment.once else "",
        ngettext("%d round", "%d rounds", adjustment.rounds) % adjustment.rounds if adjustment.rounds else "",
    ]
    return f"{adjustment.name}: {', '.join(filter(None, parts))}"
