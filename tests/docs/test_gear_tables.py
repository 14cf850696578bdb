"""Each reference lists its game's catalog, and the catalog is held to it."""

from pathlib import Path

import pytest

from rulesets.registry import installed

REFERENCES = Path(__file__).parents[2] / "docs" / "rules"


def cell(value):
    if isinstance(value, tuple):
        return ", ".join(map(cell, value))
    if isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, int | float):
        return f"{value:g}".replace("-", "−")
    return value.replace("_", " ")


def table(listings):
    """With a column for each field in which some piece is not as usual."""
    labels, fields = listings[0].gear.labels(), type(listings[0].gear).model_fields
    shown = [
        name for name in fields if any(getattr(one.gear, name) != fields[name].default for one in listings)
    ]
    rows = [["Name", "In Spanish", *(labels[name].title.say("en") for name in shown)]]
    for one in listings:
        rows.append(
            [one.name.say("en"), one.name.say("es"), *(cell(getattr(one.gear, name)) for name in shown)]
        )
    head, *body = ("|" + "".join(f" {text} |" if text else " |" for text in row) for row in rows)
    return "\n".join([head, "|---" * len(rows[0]) + "|", *body])


@pytest.mark.parametrize("system", ["nsd20", "edad_de_piedra", "valle"])
@pytest.mark.parametrize("kind", ["weapons", "armor"])
def test_the_catalog_is_as_its_reference_lists_it(system, kind):
    rules = installed()[system]
    page = (REFERENCES / rules.reference / "gear.md").read_text(encoding="utf-8")
    assert f"\n\n{table(getattr(rules, kind))}\n\n" in page + "\n"
