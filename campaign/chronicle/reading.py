"""Entries in the reader's language, without what the reader may not know."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from django.db.models import QuerySet
from django.utils.formats import date_format

from campaign.access import narrator_for, visible_entries
from campaign.calendar import show_span
from campaign.chronicle import dealings
from campaign.chronicle.changes import word_changes
from campaign.chronicle.writing import KINDS, author_of
from campaign.documents.values import show_money, show_routine
from campaign.models import Campaign, Entry, Member
from rulesets.core.events import load_events
from rulesets.core.narration import Line, Narrator
from rulesets.core.routines import Routine

MOST_OPEN_LINES = 4


@dataclass(frozen=True)
class Passage:
    sentence: str
    changes: list[str]
    moments: list[tuple[str, list[Line]]]  # its events, by when they happened
    folded: int  # how many they are, if too many to show at once
    game_time: str
    entry: Entry
    url: str = ""  # where it can be read in full
    speaker: str = ""
    excerpt: str = ""

    @property
    def lines(self) -> list[Line]:
        return [line for _when, lines in self.moments for line in lines]

    @property
    def text(self) -> str:
        """Its sentence, or its events' where they tell it."""
        return self.sentence or " ".join(line.sentence for line in self.lines)


def entries_for(reader: Member) -> QuerySet[Entry]:
    return visible_entries(reader).select_related("by", "character", "scene")


def latest_news(reader: Member, count: int) -> list[Passage]:
    routine = [kind.key for kind in KINDS.values() if kind.routine]
    of_npcs = [kind.key for kind in KINDS.values() if kind.routine_for_npcs]
    news = entries_for(reader).exclude(kind__in=routine).exclude(kind__in=of_npcs, character__npc=True)
    return passages(reader, news[:count])


def passages(reader: Member, entries: Iterable[Entry]) -> list[Passage]:
    narrator = narrator_for(reader)
    return [_passage(entry, reader.campaign, narrator) for entry in entries]


def _passage(entry: Entry, campaign: Campaign, narrator: Narrator) -> Passage:
    data, dates = entry.data, campaign.dates
    lines = narrator.lines(load_events(data["events"])) if "events" in data else []
    folded = len(lines) > MOST_OPEN_LINES
    self_told = bool(lines) and not folded and KINDS[entry.kind].told_by_events
    changes = [] if self_told else word_changes(campaign.ruleset, data.get("changes", ()))
    if "routine" in data:
        changes.append(show_routine(campaign.ruleset, Routine.load(data["routine"])))
    by_time = groupby(lines, lambda line: entry.game_time if line.at is None else line.at)
    return Passage(
        sentence="" if self_told else _sentence(entry),
        changes=changes,
        moments=[(dates.show(time), list(some)) for time, some in by_time],
        folded=len(lines) if folded else 0,
        game_time=dates.show(entry.game_time),
        entry=entry,
    )


def _sentence(entry: Entry) -> str:
    blanks = {**entry.data, "by": author_of(entry), "character": entry.character, "scene": entry.scene}
    if "seconds" in blanks:
        blanks["span"] = show_span(blanks["seconds"])
    if KINDS[entry.kind] in dealings.OF_MONEY:
        blanks["amount"] = show_money(blanks["amount"])
    if "date" in blanks:
        blanks["date"] = date_format(date.fromisoformat(blanks["date"]))
    return str(KINDS[entry.kind].sentence) % blanks
