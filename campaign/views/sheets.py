from typing import Any

from django.http import HttpRequest, HttpResponse

from campaign.access import commands, controls, narrator_for, sees_numbers
from campaign.chronicle.reading import entries_for, passages
from campaign.documents.sheets import condition_blocks, gear_facts, marks_on, sheet_blocks
from campaign.documents.values import show_number, term
from campaign.forms.absence import LoanForm
from campaign.forms.characters import HandOverForm
from campaign.glance import glance
from campaign.models import Character, Member
from campaign.rules import say, state_of
from campaign.standing import show_standing
from campaign.views.pages import character_page, page
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.state import AnyCharacter

HISTORY_LENGTH = 20


@character_page
def sheet(request: HttpRequest, reader: Member, character: Character) -> HttpResponse:
    return page(
        request,
        "campaign/characters/sheet.html",
        reader,
        character=character,
        glance=glance(reader, character),
        controls=controls(reader, character),
        standing=show_standing(character) if commands(reader, character) else None,
        numbers=_numbers(reader, character) if sees_numbers(reader, character) else None,
        hand_over=HandOverForm(reader, character) if reader.is_gm else None,
        loan=LoanForm(character) if controls(reader, character) and not character.npc else None,
        history=passages(reader, entries_for(reader).filter(character=character)[:HISTORY_LENGTH]),
    )


def _numbers(reader: Member, character: Character) -> dict[str, Any]:
    ruleset, now = reader.campaign.ruleset, character.in_rules()
    blocks = sheet_blocks(ruleset, now, narrator_for(reader)) + condition_blocks(ruleset, now.condition)
    chart = ruleset.chart(state_of(reader.campaign, [character]), character.key, reader.campaign.game_time)

    def listed(rows: Any, pieces: Any) -> list[dict[str, Any]]:
        return [
            {"row": row, "facts": gear_facts(ruleset, gear), "marks": marks_on(gear, now.condition)}
            for row, gear in zip(rows.all(), pieces, strict=True)
        ]

    return {
        "notes": [say(note) for note in ruleset.summary(now).notes],
        "wounds": [say(wound.label) for wound in chart.wounds],
        "body": _body(ruleset, now),
        "blocks": blocks,
        "adjusted": [stat for block in blocks for stat in block.stats if stat.why],
        "weapons": listed(character.weapons, now.weapons),
        "armor": listed(character.armor, now.armor),
        "belongings": [(item, show_number(float(item.weight_kg))) for item in character.items.all()],
        "carried": show_number(now.load_kg),
    }


def _body(ruleset: AnyRuleSet, character: AnyCharacter) -> dict[str, Any] | None:
    if (figure := ruleset.figure(character)) is None:
        return None
    name, notes = figure
    zones = ruleset.diagrams[name].zones
    return {
        "name": name,
        "zones": [(one.caption, term(ruleset, one.key), say(notes.get(one.key, ""))) for one in zones],
    }
