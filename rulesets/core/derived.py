"""What follows from a character or a state alone, worked out once for each."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Protocol, TypeVar


class Immutable(Protocol):
    @property
    def derived(self) -> dict[Any, Any]: ...


SourceT = TypeVar("SourceT", bound=Immutable)
AnswerT = TypeVar("AnswerT")


def derived(work_out: Callable[[SourceT], AnswerT]) -> Callable[[SourceT], AnswerT]:
    """Keeps the answer on the value that it is about, so it dies with it and an edited copy starts afresh.

    Callers share the answer, and must not change it. Two threads may both work it out, and agree.
    """

    @wraps(work_out)
    def recall(source: SourceT) -> AnswerT:
        known: dict[object, AnswerT] = source.derived
        if recall not in known:
            known[recall] = work_out(source)
        return known[recall]

    return recall
