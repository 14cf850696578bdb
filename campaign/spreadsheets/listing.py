"""The characters whose numbers a reader may see, as plain data with no ids, keys or dates."""

from typing import Any

from campaign.access import controls, sees_numbers, visible_characters
from campaign.models import Character, Member
from rulesets.core.documents import Document


def sheets_for(reader: Member) -> list[dict[str, Any]]:
    """By name, so that the order of a file's rows makes no difference."""
    characters = [one for one in visible_characters(reader).equipped() if sees_numbers(reader, one)]
    characters.sort(key=lambda one: (one.name.casefold(), one.name))
    return [_flat(one, with_notes=controls(reader, one)) for one in characters]


def _flat(character: Character, *, with_notes: bool) -> dict[str, Any]:
    now = character.in_rules()
    return {
        "name": character.name,
        "npc": character.npc,
        "exposure": character.exposure,
        "retired": character.retired,
        "level": character.level,
        "experience": character.experience,
        "money": float(character.money),
        "notes": character.notes if with_notes else "",
        **labeled(now.sheet),
        "weapons": [labeled(one) for one in now.weapons],
        "armor": [labeled(one) for one in now.armor],
        "items": [
            {"name": one.name, "quantity": one.quantity, "weight_kg": float(one.weight_kg)}
            for one in character.items.all()
        ],
    }


def labeled(document: Document) -> dict[str, Any]:
    values = document.model_dump(mode="json", include=set(document.labels()))
    return {name: dict(sorted(one.items())) if isinstance(one, dict) else one for name, one in values.items()}
