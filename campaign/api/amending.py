"""From what a program sent to a rule set's document. An error names the whole path to the value at fault."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import ValidationError

from accounts.refusals import Invalid
from campaign.rules import causes_of, explain
from rulesets.core.documents import Document

DocumentT = TypeVar("DocumentT", bound=Document)


def read_document(
    of: type[DocumentT], sent: Mapping[str, Any], at: str, before: Document | None = None
) -> DocumentT:
    """With `before`, the fields that were not sent stay as they are."""
    try:
        return of.model_validate({**(dict(before) if before else {}), **sent})
    except ValidationError as error:
        first = causes_of(error)[0]
        raise Invalid("invalid", explain(first), field=".".join(map(str, (at, *first["loc"])))) from error


def condition_changes(before: Document, sent: Mapping[str, Any]) -> dict[str, Any]:
    """What differs, so that a condition can be sent back whole, with the rules' own bookkeeping in it."""
    after = read_document(type(before), sent, "condition", before)
    return {name: getattr(after, name) for name in sent if getattr(after, name) != getattr(before, name)}


@contextmanager
def faults_under(at: str, code: str) -> Iterator[None]:
    """An action names a document's field by itself, as a form does."""
    try:
        yield
    except Invalid as refusal:
        if refusal.code == code:
            refusal.field = f"{at}.{refusal.field}" if refusal.field else at
        raise
