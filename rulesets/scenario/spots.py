"""Where in a file something stands, and how a file is refused."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches

from rulesets.core.errors import RuleError
from rulesets.core.phrases import Phrase, _

Path = tuple[str | int, ...]
LONGEST_GUESS = 200  # comparing longer names takes quadratic time


@dataclass(frozen=True, slots=True)
class Spot:
    """A value's path in a scenario. `spot / "steps" / 0` goes down into it."""

    lines: Mapping[Path, int] = field(repr=False)
    path: Path = ()

    def __truediv__(self, part: str | int) -> "Spot":
        return Spot(self.lines, (*self.path, part))

    @property
    def line(self) -> int:
        """Its own line or, if it is missing from the file, that of what should hold it."""
        outward = (self.path[:length] for length in range(len(self.path), -1, -1))
        return next(self.lines[path] for path in outward if path in self.lines)

    def phrase(self) -> Phrase:
        if not self.path:
            return _("line {line}", line=self.line)
        return _("line {line} ({path})", line=self.line, path=dotted(self.path))


class BadScenario(RuleError):
    """A file that cannot be read, or cannot be played as it is written."""

    def __init__(self, cause: Phrase, spot: Spot | None = None) -> None:
        super().__init__(_("{place}: {cause}", place=spot.phrase(), cause=cause) if spot else cause)
        self.cause = cause


def at_line(line: int) -> Spot:
    return Spot({(): line})


def dotted(path: Path) -> str:
    """Lists count from 1, as people do."""
    return ".".join(str(part + 1) if isinstance(part, int) else part for part in path)


def unknown(what: Phrase, name: object, known: Iterable[str], spot: Spot) -> BadScenario:
    """`what` is a sentence with a `{name}` blank. The likeliest meaning, or else all of them, follows it."""
    names = list(known)
    cause = Phrase(what.text, what.folder, {"name": name})
    if close := get_close_matches(str(name)[:LONGEST_GUESS], names, n=1, cutoff=0.8):
        return BadScenario(_("{cause} Did you mean “{close}”?", cause=cause, close=close[0]), spot)
    return BadScenario(_("{cause} Known here: {names}.", cause=cause, names=", ".join(names) or "—"), spot)


def unknown_key(name: object, known: Iterable[str], spot: Spot) -> BadScenario:
    return unknown(_("“{name}” is unknown, or not supported yet."), name, known, spot)


def unknown_character(name: object, known: Iterable[str], spot: Spot) -> BadScenario:
    return unknown(_("There is no character “{name}”."), name, known, spot)
