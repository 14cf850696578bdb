"""A plan in words."""

from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.documents.shapes import Holds, shape_of
from campaign.documents.sheets import gear_facts
from campaign.documents.values import show_value
from campaign.rules import say
from campaign.spreadsheets.columns import KINDS, character_columns
from campaign.spreadsheets.gear import Piece
from campaign.spreadsheets.intake import Draft
from campaign.spreadsheets.listing import labeled
from campaign.spreadsheets.plans import Plan
from campaign.spreadsheets.tables import in_writing, written
from rulesets.core.ruleset import AnyRuleSet


@dataclass(frozen=True)
class Card:
    name: str
    tag: str
    lines: list[str]


def cards(ruleset: AnyRuleSet, plan: Plan) -> list[Card]:
    columns = character_columns(ruleset)
    profile = [one for one in columns.all if one.part == "profile" and one.name not in ("name", "npc")]
    made = []
    for draft in plan.new:
        facts = " · ".join(
            f"{columns.header(one)}: {in_writing(written(ruleset, one, draft.profile[one.name]))[:80]}"
            for one in profile
            if draft.profile.get(one.name)
        )
        lines = [*_sheet(ruleset, draft), *_gear(ruleset, draft.gear), facts]
        tag = _("New NPC") if draft.profile["npc"] else _("New character")
        made.append(Card(draft.name, tag, [one for one in lines if one]))
    return made + [Card(one.name, _("Gains gear"), _gear(ruleset, gear)) for one, gear in plan.gifts.items()]


def outcome(plan: Plan) -> str:
    characters, pieces = len(plan.new), count_gear(plan)
    if not characters and not pieces:
        return _("All of it is already here, so there is nothing to add.")
    return _("Imported %(characters)s and %(gear)s.") % {
        "characters": ngettext("%(count)d character", "%(count)d characters", characters)
        % {"count": characters},
        "gear": ngettext("%(count)d piece of gear", "%(count)d pieces of gear", pieces) % {"count": pieces},
    }


def count_gear(plan: Plan) -> int:
    return sum(len(one.gear) for one in plan.new) + sum(map(len, plan.gifts.values()))


def _sheet(ruleset: AnyRuleSet, draft: Draft) -> list[str]:
    """What the file gave, and what was worked out from it."""
    of, values, numbers, lists = ruleset.sheet_type, labeled(draft.sheet), [], []
    for name, label in of.labels().items():
        info, shown = of.model_fields[name], show_value(ruleset, of, name, values[name])
        if shape_of(info).holds is not Holds.ONE:
            lists += [f"{say(label.title)}: {shown}"] if values[name] else []
        elif values[name] != info.default or (name in draft.sheet.model_fields_set and not label.tucked):
            numbers.append(f"{say(label.short or label.title)}\N{NO-BREAK SPACE}{shown}")
    return [" · ".join(numbers), *lists]


def _gear(ruleset: AnyRuleSet, pieces: list[Piece]) -> list[str]:
    lines = []
    for kind, title in KINDS.items():
        counts = Counter[str]()
        for piece in (one for one in pieces if one.kind == kind):
            if kind == "items":
                counts[piece.name] += piece.gear.get("quantity", 1)
            else:
                facts = ", ".join(gear_facts(ruleset, piece.gear))
                counts[f"{piece.name} ({facts})" if facts else piece.name] += 1
        if counts:
            lines.append(
                f"{title}: " + "; ".join(one if n == 1 else f"{one} ×{n}" for one, n in counts.items())
            )
    return lines
