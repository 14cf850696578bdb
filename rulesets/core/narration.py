"""Events into words, for a reader who may not know everyone or every number."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from rulesets.core.documents import Key
from rulesets.core.events import Event, Tone, Working
from rulesets.core.phrases import Numeral, Phrase, _
from rulesets.core.totals import Modifier, Total

UNKNOWN = "?"
UNSEEN = _("someone unseen")

# For what the GM does in any game's fight, and for a roll made ahead. A rule set may word these its own way.
COMMON_SENTENCES = {
    "joins": (_("{actor} joins the fight."),),
    "leaves": (_("{actor} leaves the fight."),),
    "changes_side": (_("{actor} changes sides."),),
    "placed": (_("{actor} is now at {at} m, at a height of {height} m."), _("{actor} is now at {at} m.")),
    "adjusted": (_("{actor} has a modifier of {value} to {on}: {name}."),),
    "adjustment_ends": (_("{actor} no longer has the modifier of {value} to {on}: {name}."),),
    "state_imposed": (_("{actor} is now {state}."),),
    "state_ends": (_("{actor} is no longer {state}."),),
    "rolls_ahead": (
        _("{actor} rolls {total}. The opposing roll is still to come."),
        _("{actor} rolls. The opposing roll is still to come."),
    ),
    "dice_rolled": (_("{actor} rolls {dice}: {total}."), _("{actor} rolls dice.")),
    "check_rolled": (
        _("{actor} rolls {check} ({modifier}): {total}."),
        _("{actor} rolls {check}: {total}."),
        _("{actor} rolls {check}."),
    ),
}

# For the rolls outside a round. A rule set's own terms come first.
COMMON_TERMS = {
    "free_roll": _("dice"),
    "check": _("check"),
    "situational": _("for the situation"),
    "difficulty": _("difficulty"),
    "success": _("success"),
    "failure": _("failure"),
}


@dataclass(frozen=True, slots=True)
class Wording:
    """A rule set's words.

    Each kind of event has its sentences, fullest first. A reader gets the first one whose figures
    they may all see, and no line at all if there is none.
    """

    sentences: Mapping[str, tuple[Phrase, ...]]
    terms: Mapping[str, Phrase]

    def term(self, key: str, language: str) -> str:
        """A term in words. What is no term, such as a skill that a player named, stays as it is."""
        phrase = self.terms.get(key) or COMMON_TERMS.get(key)
        return phrase.say(language) if phrase else key


@dataclass(frozen=True, slots=True)
class Line:
    kind: str
    sentence: str
    arithmetic: tuple[str, ...]
    tone: Tone
    turn: Key | None
    appeal: str = ""
    at: int | None = None
    zone: tuple[str, str] | None = None


@dataclass(frozen=True, slots=True)
class Narrator:
    wording: Wording
    language: str
    names: Mapping[Key, str]  # everyone whom the reader knows to be there
    open_sheets: Collection[Key]  # those whose numbers the reader may see

    def lines(self, events: Iterable[Event]) -> list[Line]:
        return [line for event in events if (line := self.line(event))]

    def line(self, event: Event) -> Line | None:
        seen = [key in self.names for key in (event.actor, event.target) if key]
        if not (any(seen) if event.overt else all(seen)):
            return None
        blanks = self._blanks(event)
        sentences = self.wording.sentences.get(event.kind) or COMMON_SENTENCES[event.kind]
        told = (one for one in sentences if one.blanks() <= blanks.keys())
        if (phrase := next(told, None)) is None:
            return None
        sentence = phrase.say(self.language, **blanks)
        if not all(seen):  # those words may open a second sentence: "A critical hit! Someone unseen…"
            unseen = UNSEEN.say(self.language)
            for stop in ".!":
                sentence = sentence.replace(f"{stop} {unseen}", f"{stop} {unseen.capitalize()}")
        arithmetic = tuple(text for working in event.workings if (text := self.working(working)))
        turn = event.turn if event.turn in self.names else None
        return Line(
            event.kind,
            sentence[:1].upper() + sentence[1:],
            arithmetic,
            event.tone,
            turn,
            event.appeal,
            event.at,
            event.zone,
        )

    def working(self, working: Working) -> str | None:
        """`Attack: 18 (1d20) + 6 ATQ = 24 against 15 DEF + 3 ESQ = 18: a hit`, or None if all is secret."""
        text = self.total(working.total)
        against = self.total(working.against) if working.against else None
        if text == UNKNOWN and against in (None, UNKNOWN):
            return None
        if against:
            text = _("{total} against {against}", total=text, against=against).say(self.language)
        purpose = self._term(working.purpose)
        result = f": {self._term(working.result)}" if working.result else ""
        return f"{purpose[:1].upper()}{purpose[1:]}: {text}{result}"

    def total(self, total: Total) -> str:
        """A sum in words. Its secret parts, however many, show as one question mark."""
        known = [part for part in total.parts if self._open(part.owner or total.owner)]
        whole = len(known) == len(total.parts)
        if not whole:
            known = [part for part in known if not part.derived]
            if not any(part.value for part in known):
                return UNKNOWN
        first, *rest = [part for part in known if part.value or part.faces] or known[:1] or [Modifier("", 0)]
        text = f"{signed(first.value, plus='')}{self._source(first)}"
        text += "".join(f" {'−' if p.value < 0 else '+'} {abs(p.value)}{self._source(p)}" for p in rest)
        if not whole:
            return f"{text} ± {UNKNOWN}"
        return f"{text} = {signed(total.value, plus='')}" if rest else text

    def _source(self, part: Modifier) -> str:
        name = f" {self._term(part.source)}" if part.source else ""
        if part.faces:
            faces = "" if part.faces == (part.value,) else f": {', '.join(map(str, part.faces))}"
            return f"{name} ({part.text}{faces})"
        return f"{name} {part.text}" if part.text else name

    def _blanks(self, event: Event) -> dict[str, object]:
        figures = {
            name: signed(figure.value, plus="")
            for name, figure in event.figures.items()
            if all(self._open(owner) for owner in figure.owners)
        }
        return {
            "actor": self.names.get(event.actor, UNSEEN),
            "target": self.names.get(event.target, UNSEEN) if event.target else "",
            **{name: self._term(term) for name, term in event.terms.items()},
            **event.texts,
            **figures,
        }

    def _open(self, owner: Key | None) -> bool:
        return owner is None or owner in self.open_sheets

    def _term(self, key: str) -> str:
        return self.wording.term(key, self.language)


def signed(value: float, plus: str = "+") -> str:
    """A number with a typographic sign."""
    return Numeral(f"{'−' if value < 0 else plus}{abs(value):.10g}")
