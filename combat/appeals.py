"""The events of a round that may fall otherwise if the GM says so, such as a critical hit."""

import hashlib
from dataclasses import dataclass

from campaign.access import visible_characters
from campaign.models import Member
from campaign.rules import say
from combat.models import Round
from rulesets.core.events import load_events
from rulesets.core.narration import Line, Narrator


@dataclass(frozen=True)
class OpenAppeal:
    subject: str
    line: Line
    title: str
    help: str
    prompt: str
    numeric: bool
    asked_by: list[str]

    @property
    def id(self) -> str:
        """Not the subject itself, which may name someone who is hidden."""
        return hashlib.sha256(self.subject.encode()).hexdigest()[:16]


def open_appeals(round_: Round, reader: Member, narrator: Narrator) -> list[OpenAppeal]:
    """For the GM all of them, and for a player those that their characters dealt or suffered."""
    events = [event for event in load_events(round_.events) if event.appeal]
    if not events:
        return []
    played = visible_characters(reader).played_by(reader).values_list("key", flat=True)
    own = set() if reader.is_gm else set(played)
    appeals = []
    for event in events:
        words = reader.campaign.ruleset.appeals[event.kind]
        concerned = reader.is_gm or (words.askable and own & {event.actor, event.target})
        if concerned and (line := narrator.line(event)):
            asked_by = round_.appeals.get(event.appeal, [])
            appeals.append(
                OpenAppeal(
                    event.appeal,
                    line,
                    say(words.title),
                    say(words.help),
                    say(words.prompt),
                    words.numeric,
                    asked_by,
                )
            )
    return appeals
