"""Rolls outside a round: a check from the sheet, or any dice."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import permutations, product

from rulesets.core.documents import Key
from rulesets.core.events import Event, Figure, Working
from rulesets.core.narration import Wording, signed
from rulesets.core.phrases import Phrase, _, say
from rulesets.core.totals import Modifier, Total
from rulesets.dice.expression import Expression, Negative, Sum
from rulesets.dice.rolling import roll
from rulesets.dice.sources import Roll

GM: Key = "the GM"  # owns the number that a check must reach, so a narrator keeps it from everyone else
LANGUAGES = ("en", "es")
SKILLS = _("Skills")

# No game of ours lists these, but sheets often do, and either language should find them.
_USUAL_SKILLS = (
    _("Stealth"),
    _("Perception"),
    _("Search"),
    _("Listen"),
    _("Hide"),
    _("Climb"),
    _("Swim"),
    _("Track"),
    _("Survival"),
    _("Bluff"),
    _("Diplomacy"),
    _("Intimidate"),
)


@dataclass(frozen=True, slots=True)
class Check:
    """What one character rolls for a skill, a save or an attribute, in the state that they are in."""

    terms: tuple[str, ...]  # its name: a skill, or an attribute and a skill. The last goes in the sentence
    group: Phrase
    dice: Expression
    parts: tuple[Modifier, ...]
    aliases: tuple[Phrase | str, ...] = ()  # what else people type for it
    listed: bool = True  # menus offer it; one that they do not can still be typed
    in_a_fight: tuple[Modifier, ...] = ()  # what that adds to its difficulty

    @property
    def id(self) -> str:
        return "+".join(self.terms)

    @property
    def bonus(self) -> int:
        return sum(part.value for part in self.parts)


def title_of(check_id: str, wording: Wording, language: str) -> str:
    terms = check_id.split("+")
    return " + ".join(wording.term(one, language) for one in terms) if all(terms) else check_id


def find_check(checks: Iterable[Check], typed: str, wording: Wording) -> Check | None:
    """By its id, or by its name in either language, whatever the case and the accents."""
    checks, wanted = list(checks), bare_name(typed)
    if exact := next((one for one in checks if one.id == typed), None):
        return exact
    for loosely in (False, True) if wanted else ():
        for check in checks:
            if wanted in _names(check, wording, loosely):
                return check
    return None


def thrown(dice: Expression, die: Roll) -> tuple[Modifier, ...]:
    """Each term of the expression as a part of a total."""
    parts = []
    for term in dice.terms if isinstance(dice, Sum) else (dice,):
        rolled = roll(term, die)
        text = str(term.operand if isinstance(term, Negative) else term) if rolled.faces else ""
        parts.append(Modifier("", rolled.total, text=text, faces=rolled.faces))
    return tuple(parts)


def situational(modifier: int) -> tuple[Modifier, ...]:
    return (Modifier("situational", modifier),) if modifier else ()


def dice_event(key: Key, dice: Expression, die: Roll) -> Event:
    total = Total.of(key, *thrown(dice, die))
    return Event(
        "dice_rolled",
        key,
        texts={"dice": str(dice)},
        figures={"total": Figure(total.value, (key,))},
        workings=(Working("free_roll", total),),
    )


def check_event(
    key: Key, check: Check, total: Total, modifier: int, against: Total | None, steps: Iterable[Working] = ()
) -> Event:
    """A difficulty has only to be reached. `steps` is any arithmetic that came before the roll."""
    result = "" if against is None else "success" if total.value >= against.value else "failure"
    return Event(
        "check_rolled",
        key,
        terms={"check": check.terms[-1]},
        texts={"modifier": signed(modifier)} if modifier else {},  # told only in a sentence with the total
        figures={"total": Figure(total.value, (key,))},
        workings=(*steps, Working("check", total, against, result)),
    )


def hidden_number(check: Check, number: int, *, fighting: bool = False) -> Total:
    return Total.of(GM, Modifier("difficulty", number), *(check.in_a_fight if fighting else ()))


def passed(event: Event) -> bool | None:
    """None if it was against no number."""
    last = event.workings[-1]
    return None if last.against is None else last.result == "success"


def without_outcome(event: Event) -> Event:
    return replace(event, workings=tuple(replace(one, against=None, result="") for one in event.workings))


def _names(check: Check, wording: Wording, loosely: bool) -> Iterator[str]:
    for name in (*permutations(check.terms), *((alias,) for alias in check.aliases)):
        yield from map("".join, product(*(_spellings(word, wording, loosely) for word in name)))


def _spellings(word: Phrase | str, wording: Wording, loosely: bool) -> set[str]:
    known = _in_each_language(word)
    if isinstance(word, str):
        known |= _in_each_language(wording.terms.get(word, word))
    for skill in _USUAL_SKILLS if loosely else ():
        if known & (both := _in_each_language(skill)):
            return known | both
    return known


def _in_each_language(word: Phrase | str) -> set[str]:
    return {bare_name(say(word, language)) for language in LANGUAGES}


def bare_name(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
