"""The border between rows and the rules: states go in, and conditions or refusals come out."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import DEFAULT_DB_ALIAS, connections
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from accounts.refusals import Invalid
from campaign.models import Campaign, Character
from rulesets.core import phrases
from rulesets.core.errors import RuleError
from rulesets.core.state import AnyState, Fight, State


def say(phrase: object) -> str:
    """One of the rules' phrases, in the reader's language."""
    return phrases.say(phrase, get_language())


def state_of(campaign: Campaign, characters: Iterable[Character], fight: Fight | None = None) -> AnyState:
    return State({one.key: one.in_rules() for one in characters}, campaign.house_rules, fight)


def save_conditions(characters: Iterable[Character], state: AnyState) -> list[Character]:
    """Writes the conditions that the rules changed, and gives back those characters."""
    changed = []
    for character in characters:
        condition = state.characters[character.key].condition
        if condition != (before := type(condition).load(character.condition)):
            character.condition = condition.stored()
            # The rules' bookkeeping, such as the minutes marched, does not spoil a form that is open.
            character.condition_version += any(
                getattr(condition, name) != getattr(before, name) for name in condition.labels()
            )
            changed.append(character)
    _write_conditions(changed)
    return changed


def _write_conditions(characters: list[Character]) -> None:
    """`bulk_update` builds a CASE for each row, which takes longer than the rules took to play it."""
    meta, database = Character._meta, connections[DEFAULT_DB_ALIAS]
    fields = [meta.get_field("condition"), meta.get_field("condition_version"), meta.get_field("id")]
    rows = [
        [each.get_db_prep_save(getattr(one, each.name), database) for each in fields] for one in characters
    ]
    sql = f'UPDATE "{meta.db_table}" SET "condition" = %s, "condition_version" = %s WHERE "id" = %s'
    if rows:
        with database.cursor() as cursor:
            cursor.executemany(sql, rows)


@contextmanager
def refusing(code: str) -> Iterator[None]:
    """Turns the rules' no into the site's."""
    try:
        yield
    except RuleError as error:
        raise Invalid(code, say(error.phrase), field=error.field) from error
    except ValidationError as error:
        first = causes_of(error)[0]
        raise Invalid(code, explain(first), field=field_at_fault(first)) from error


def causes_of(error: ValidationError) -> list[ErrorDetails]:
    """Without the defaults that are worked out from other fields, which fail only because those did."""
    return [one for one in error.errors() if one["type"] != "default_factory_not_called"]


def field_at_fault(error: ErrorDetails) -> str | None:
    return next((part for part in reversed(error["loc"]) if isinstance(part, str)), None)


def explain(error: ErrorDetails) -> str:
    """Why pydantic refused a value, in the reader's language."""
    context = error.get("ctx", {})
    if isinstance(cause := context.get("error"), RuleError):
        return say(cause.phrase)
    reasons = {
        "missing": _("“%(field)s” is required."),
        "extra_forbidden": _("“%(field)s” does not belong here."),
        "greater_than_equal": _("“%(field)s” must be at least %(ge)s."),
        "less_than_equal": _("“%(field)s” must be at most %(le)s."),
        "too_long": _("“%(field)s” can have at most %(max_length)s entries."),
        "string_too_long": _("“%(field)s” can have at most %(max_length)s characters."),
        "enum": _("“%(field)s” must be one of: %(expected)s."),
        "literal_error": _("“%(field)s” must be one of: %(expected)s."),
        "union_tag_not_found": _("An action needs “do”."),
        "union_tag_invalid": _("“do” must be one of: %(expected_tags)s."),
    }
    reason = reasons.get(error["type"], _("“%(field)s” is not valid: %(cause)s."))
    return reason % {**context, "field": field_at_fault(error) or "", "cause": error["msg"]}
