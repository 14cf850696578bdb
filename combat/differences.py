"""What a replay changes, in words for the GM."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from django.utils.translation import gettext as _

from campaign.access import narrator_for
from campaign.documents.values import term
from campaign.models import Member
from combat.history import Replay, fighters_after
from combat.models import Round
from rulesets.core.events import load_events
from rulesets.core.narration import Line, Narrator
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.state import AnyCharacter


@dataclass(frozen=True)
class Swap:
    """Lines that go, and those that come in their place."""

    gone: list[Line]
    new: list[Line]


@dataclass(frozen=True)
class Outcome:
    name: str
    before: str
    after: str


@dataclass(frozen=True)
class Difference:
    round: int
    warnings: list[str]
    swaps: list[Swap]
    fighters: list[Outcome]  # as the round leaves them


def differences(gm: Member, replay: Replay) -> list[Difference]:
    narrator, ruleset = narrator_for(gm), gm.campaign.ruleset
    return [
        Difference(
            one.before.number,
            one.warnings,
            _swaps(_lines(one.before, narrator), _lines(one.after, narrator)),
            _outcomes(ruleset, one.before, one.after, narrator),
        )
        for one in replay.rounds
    ]


def _lines(round_: Round, narrator: Narrator) -> list[Line]:
    return narrator.lines((*load_events(round_.opening), *load_events(round_.events)))


def _swaps(old: list[Line], new: list[Line]) -> list[Swap]:
    """By their sentences: a sum that changed and came to the same is no difference in the story."""
    matcher = SequenceMatcher(None, [one.sentence for one in old], [one.sentence for one in new], False)
    return [Swap(old[a:b], new[c:d]) for change, a, b, c, d in matcher.get_opcodes() if change != "equal"]


def _outcomes(ruleset: AnyRuleSet, old: Round, new: Round, narrator: Narrator) -> list[Outcome]:
    before, after = fighters_after(old), fighters_after(new)
    return [
        Outcome(name, _in_words(ruleset, before.get(key)), _in_words(ruleset, after.get(key)))
        for key, name in narrator.names.items()
        if key in before or key in after
    ]


def _in_words(ruleset: AnyRuleSet, fighter: AnyCharacter | None) -> str:
    if fighter is None:
        return _("not in the fight")
    summary = ruleset.summary(fighter)
    gauges = (f"{one.value} / {one.maximum} {term(ruleset, one.key)}" for one in summary.gauges)
    health = summary.health if all(one.value >= one.maximum for one in summary.gauges) else summary.looks
    return ", ".join((*gauges, *(term(ruleset, key) for key in (health, *summary.states))))
